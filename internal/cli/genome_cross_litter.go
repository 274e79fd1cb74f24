package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/internal/lab"
	"savannah/saves"
)

type crossChild struct {
	File      string   `json:"file,omitempty"`
	ID        string   `json:"id"`
	Genes     int      `json:"genes"`
	Mutations []string `json:"mutations"`
	// Under --check:
	Faults []lab.Fault `json:"faults,omitempty"`
	Worse  bool        `json:"worse,omitempty"` // it has a fault that neither parent has
}

type crossResult struct {
	Seed     uint64       `json:"seed"`
	Children []crossChild `json:"children"`
	NoWorse  *int         `json:"no_worse,omitempty"` // under --check
}

func (o *crossOptions) litter(ctx context.Context, mother, father *genome.Genome, bar progress) (crossResult, error) {
	result := crossResult{Seed: o.seed}
	var inherited []lab.Defect
	if o.check {
		result.NoWorse, inherited = new(0), append(lab.Check(mother), lab.Check(father)...)
	}
	for i := 0; i < o.count && ctx.Err() == nil; i++ {
		g, mutations := genome.Cross(mother, father, o.rates, rand.New(rand.NewPCG(o.seed, uint64(i))))
		child, brain := crossChild{File: o.path(i), ID: g.ID(), Genes: g.Len(), Mutations: []string{}}, names.Of(g)
		for _, m := range mutations {
			child.Mutations = append(child.Mutations, explain.Mutation(brain, m))
		}
		if o.check {
			defects := lab.Check(g)
			for _, d := range defects {
				child.Faults = append(child.Faults, d.Fault)
			}
			if child.Worse = !lab.NoWorse(defects, inherited); !child.Worse {
				*result.NoWorse++
			}
		}
		if child.File != "" {
			if err := o.files.writeGenome(child.File, saves.Contents{Genome: g}); err != nil {
				return result, err
			}
		}
		result.Children = append(result.Children, child)
		bar.advance()
	}
	return result, ctx.Err()
}

func (r crossResult) describe(w *strings.Builder) {
	for i, child := range r.Children {
		fmt.Fprintf(w, "%s: genome %s, %d genes\n", cmp.Or(child.File, fmt.Sprintf("Child %d (not saved)", i+1)), child.ID, child.Genes)
		for _, words := range child.Mutations {
			fmt.Fprintf(w, "  %s\n", words)
		}
		for _, fault := range child.Faults {
			fmt.Fprintf(w, "  FAULT: %s\n", fault)
		}
	}
	if r.NoWorse != nil {
		fmt.Fprintf(w, "%d of %d are no worse than their parents.\n", *r.NoWorse, len(r.Children))
	}
}
