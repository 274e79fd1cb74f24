package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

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

// writeChildren saves each child as it comes, if there is an OUT.
func (o *crossOptions) writeChildren(ctx context.Context, bar progress) (crossResult, error) {
	result := crossResult{Seed: o.litter.Seed}
	if o.litter.Check {
		result.NoWorse = new(0)
	}
	for born, err := range o.litter.Children() {
		if err != nil {
			return result, err
		}
		if ctx.Err() != nil {
			break
		}
		g := born.Genome
		child := crossChild{o.path(born.Number), g.ID(), g.Len(), append([]string{}, born.Mutations...), born.Faults, born.Worse}
		if o.litter.Check && !born.Worse {
			*result.NoWorse++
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
