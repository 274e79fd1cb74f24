package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/internal/lab"
	"savannah/saves"
)

type checkResult struct {
	ID      string         `json:"id"`
	Healthy bool           `json:"healthy"`
	Defects []defectResult `json:"defects"`

	norn bool
}

type defectResult struct {
	Fault   lab.Fault      `json:"fault"`
	Sex     string         `json:"sex"`
	Sign    string         `json:"sign"`
	Cause   string         `json:"cause,omitempty"`
	Genes   []listedGene   `json:"genes,omitempty"`
	Change  *changeResult  `json:"change,omitempty"` // the first of Changes
	Changes []changeResult `json:"changes,omitempty"`
}

func genomeCheckCommand() *cobra.Command {
	var against string
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Hatch a genome and name what is wrong with it",
		Long: `Hatch ten in a garden, and give four more some lessons. A healthy genome eats,
drinks, lives out its days, dies of age and leaves young; pets encourage it and
slaps deter it. Each fault is traced through the chemistry to its genes.

Given a healthy relative, check also finds the very change that did the harm. That
relative is the nearest built-in genome unless --against says otherwise.
The exit status is 1 if anything is wrong.`,
		Example: `  savannah genome check mine.toml
  savannah genome check child.gen --against mother.gen`,
		Args:              takes(1, 1),
		ValidArgsFunction: only(anyGenome),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := loadFile(cmd, args[0])
			if err != nil {
				return err
			}
			relative, err := relativeOf(s.Genome, against)
			if err != nil {
				return err
			}
			result, err := checkGenome(s.Genome, relative)
			if err != nil {
				return err
			}
			if err := printResult(cmd, result, result.describe); err != nil || result.Healthy {
				return err
			}
			return errors.New("the genome is not healthy; mend it in the .toml form, which 'savannah genome convert' writes")
		},
	}
	cmd.Flags().StringVar(&against, "against", "", "a healthy relative's `FILE`")
	suggest(cmd, "against", anyGenome)
	return cmd
}

func relativeOf(g *genome.Genome, file string) (*genome.Genome, error) {
	if file == "" {
		return lab.Relative(g), nil
	}
	s, err := saves.Load(file)
	return s.Genome, err
}

func checkGenome(g, relative *genome.Genome) (checkResult, error) {
	result, brain := checkResult{ID: g.ID(), Defects: []defectResult{}, norn: !g.Savannah()}, names.Of(g)
	defects, err := lab.Check(g, relative)
	for _, d := range defects {
		defect := defectResult{Fault: d.Fault, Sex: names.Sex(d.Sex), Sign: d.Sign, Cause: d.Words}
		for _, place := range d.Genes {
			h := g.Header(place)
			defect.Genes = append(defect.Genes, listedGene{Place: place + 1, Kind: h.Kind.String(), ID: h.ID, Words: explain.Gene(brain, g.Gene(place))})
		}
		for _, change := range d.Causes {
			defect.Changes = append(defect.Changes, changeResultOf(change))
			defect.Change = &defect.Changes[0]
		}
		result.Defects = append(result.Defects, defect)
	}
	result.Healthy = len(result.Defects) == 0
	return result, err
}

func (r checkResult) describe(w *strings.Builder) {
	if r.Healthy && r.norn {
		fmt.Fprintf(w, "Genome %s is healthy in the garden, which alone spares a Creatures 1 genome thirst and hunger: it lives out its days and leaves young, and learns from pets and slaps.\n", r.ID)
	} else if r.Healthy {
		fmt.Fprintf(w, "Genome %s is healthy in both sexes: it eats, drinks, lives out its days and leaves young, and learns from pets and slaps.\n", r.ID)
	}
	for _, d := range r.Defects {
		if w.WriteString(string(d.Fault)); d.Sex != names.Sex(0) {
			fmt.Fprintf(w, " (%ss)", d.Sex)
		}
		fmt.Fprintf(w, ": %s\n", d.Sign)
		if d.Cause != "" {
			fmt.Fprintf(w, "  %s\n", d.Cause)
		}
		for _, c := range d.Changes {
			fmt.Fprintf(w, "  the cause is %s gene %d, %s: %s\n", c.Kind, cmp.Or(c.New, c.Old), c.Effect, c.Words)
		}
		if d.Change != nil {
			continue
		}
		for _, gene := range d.Genes {
			fmt.Fprintf(w, "  see %s gene %d: %s\n", gene.Kind, gene.Place, gene.Words)
		}
	}
}
