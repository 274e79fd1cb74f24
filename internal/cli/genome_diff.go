package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/explain"
)

func genomeDiffCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "diff OLD NEW | diff MOTHER FATHER CHILD",
		Short: "Say how two genomes differ, or what a child got from whom",
		Long: `Compare genomes gene by gene, so that one inserted gene is one change, and say
what each change means. Given two parents and their child, show which runs of
genes came from whom, and what mutated. Places in a file count from 1.`,
		Example: `  savannah genome diff founder mine.toml
  savannah genome diff mum.gen dad.gen child.gen`,
		Args: cobra.RangeArgs(2, 3),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := loadGenomes(args)
			if err != nil {
				return err
			}
			if len(g) == 3 {
				return printFamily(cmd, explain.Trace(g[0], g[1], g[2]))
			}
			return printDiff(cmd, g[0], g[1])
		},
	}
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

func printDiff(cmd *cobra.Command, old, recent *genome.Genome) error {
	result := struct {
		Distance float64        `json:"distance"`
		Changes  []changeResult `json:"changes"`
	}{genome.Distance(old, recent), []changeResult{}}
	for _, c := range explain.Diff(old, recent) {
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

type inheritedGene struct {
	Place  int            `json:"place,omitempty"`
	Kind   string         `json:"kind"`
	ID     uint16         `json:"id"`
	From   explain.Source `json:"from"`
	Effect explain.Effect `json:"effect,omitempty"`
	Words  string         `json:"words"`
}

func printFamily(cmd *cobra.Command, history []explain.Inheritance) error {
	result := struct {
		From      map[explain.Source]int `json:"from"`
		Mutations []inheritedGene        `json:"mutations"`
		Genes     []inheritedGene        `json:"genes"`
	}{map[explain.Source]int{explain.Mother: 0, explain.Father: 0, explain.Either: 0, explain.Neither: 0}, []inheritedGene{}, []inheritedGene{}}
	for _, in := range history {
		gene := inheritedGene{in.Place + 1, in.Gene.Kind.String(), in.Gene.ID, in.Source, in.Effect, in.Words}
		if in.Effect != "" {
			result.Mutations = append(result.Mutations, gene)
		}
		if in.Place != explain.Nowhere {
			result.Genes = append(result.Genes, gene)
			result.From[in.Source]++
		}
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		fmt.Fprintf(w, "Of the child's %d genes, %d are its mother's, %d its father's, %d could be either's and %d are neither's.\n",
			len(result.Genes), result.From[explain.Mother], result.From[explain.Father], result.From[explain.Either], result.From[explain.Neither])
		var last explain.Source
		for _, gene := range result.Genes {
			if gene.From != explain.Mother && gene.From != explain.Father {
				continue
			}
			if gene.From != last {
				fmt.Fprintf(w, "\nFrom the %s\n", gene.From)
			}
			last = gene.From
			fmt.Fprintf(w, "%5d  %-13s  %s\n", gene.Place, gene.Kind, gene.Words)
		}
		fmt.Fprintf(w, "\nMutations: %d\n", len(result.Mutations))
		for _, gene := range result.Mutations {
			place := ""
			if gene.Place > 0 {
				place = strconv.Itoa(gene.Place)
			}
			fmt.Fprintf(w, "%5s  %-13s  %s: %s\n", place, gene.Kind, gene.Effect, gene.Words)
		}
	})
}
