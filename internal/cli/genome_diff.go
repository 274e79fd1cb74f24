package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/explain"
)

func genomeDiffCommand() *cobra.Command {
	var genes geneNumbers
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | diff MOTHER FATHER CHILD",
		Short: "Say how two genomes differ, or what a child got from whom",
		Long: `Compare genomes gene by gene, so that one inserted gene is one change, and say
what each change means. Given two parents and their child, show which runs of
genes came from whom, and what mutated. Places in a file count from 1.`,
		Example: `  savannah genome diff founder mine.toml
  savannah genome diff mum.gen dad.gen child.gen`,
		Args:              takes(2, 3),
		ValidArgsFunction: anyGenome,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := loadGenomes(cmd, args)
			if err != nil {
				return err
			}
			places, err := genes.places(g...)
			if err != nil {
				return err
			}
			unwanted := func(place int) bool { return places != nil && !slices.Contains(places, place) }
			if len(g) == 3 {
				return printFamily(cmd, slices.DeleteFunc(explain.Trace(g[0], g[1], g[2]), func(in explain.Inheritance) bool { return unwanted(in.Place) }))
			}
			changes := slices.DeleteFunc(explain.Diff(g[0], g[1]), func(c explain.Change) bool { return unwanted(c.Place()) })
			return printDiff(cmd, genome.Distance(g[0], g[1]), changes)
		},
	}
	genes.addFlag(cmd, "compare only these genes")
	return cmd
}

type changeResult struct {
	Effect explain.Effect `json:"effect"`
	Kind   string         `json:"kind"`
	ID     uint16         `json:"id"`
	Old    int            `json:"old_place,omitempty"`
	New    int            `json:"new_place,omitempty"`
	Words  string         `json:"words"`
	Silent bool           `json:"silent,omitempty"`
}

func changeResultOf(c explain.Change) changeResult {
	return changeResult{c.Effect, c.Gene.Kind.String(), c.Gene.ID, c.Old + 1, c.New + 1, c.Words, c.Silent}
}

func (c changeResult) String() string {
	return fmt.Sprintf("%-7s %5d  %-13s  %s", c.Effect, cmp.Or(c.New, c.Old), c.Kind, c.Words)
}

func printDiff(cmd *cobra.Command, distance float64, changes []explain.Change) error {
	result := struct {
		Distance float64        `json:"distance"`
		Changes  []changeResult `json:"changes"`
	}{distance, []changeResult{}}
	for _, c := range changes {
		result.Changes = append(result.Changes, changeResultOf(c))
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		silent := 0
		for _, c := range result.Changes {
			if c.Silent {
				silent++
			} else {
				fmt.Fprintln(w, c)
			}
		}
		switch n := len(result.Changes); {
		case n == 0:
			w.WriteString("The genes are the same.\n")
		case silent > 0:
			fmt.Fprintf(w, "Changes: %d, and %d more in bytes alone.\n", n-silent, silent)
		default:
			fmt.Fprintf(w, "Changes: %d.\n", n)
		}
	})
}
