package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/internal/lab"
	"savannah/saves"
)

const maxLitter = 100_000

type crossOptions struct {
	seed  uint64
	count int
	out   string
	force bool
	check bool
	rates genome.Rates
}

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

func genomeCrossCommand() *cobra.Command {
	o := crossOptions{rates: genome.GameRates()}
	cmd := &cobra.Command{
		Use:   "cross MOTHER FATHER [OUT]",
		Short: "Conceive children of two genomes",
		Long: `Cross two genomes, by default at Creatures 1's rates of error, and list each
child's mutations. The same seed gives the same children. Give one parent twice
for mutated clones.

OUT's extension chooses the format: .gen, .toml or .png. With --count the
children are numbered, so child.gen becomes child-1.gen, child-2.gen and so on.
Without OUT nothing is written.`,
		Example: `  savannah genome cross founder mum1.gen child.gen --seed 7
  savannah genome cross mum.png dad.png --out egg.png --count 6
  savannah genome cross founder mine.toml --count 100 --check`,
		Args: cobra.RangeArgs(2, 3),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.Uint64Var(&o.seed, "seed", 1, "the seed for crossover and mutation")
	flags.IntVar(&o.count, "count", 1, "how many children")
	flags.StringVar(&o.out, "out", "", "another way to give OUT")
	flags.BoolVar(&o.force, "force", false, "replace files that exist")
	flags.BoolVar(&o.check, "check", false, "check each child, and count those that are no worse than their parents")
	flags.Float64Var(&o.rates.Point, "point-rate", o.rates.Point, "chance of a flipped bit in each byte of a mutable gene")
	flags.Float64Var(&o.rates.Weight, "weight-rate", o.rates.Weight, "further chance of one in each link's weight")
	flags.Float64Var(&o.rates.Slip, "slip-rate", o.rates.Slip, "chance that a change of parent doubles or drops a gene")
	return cmd
}

func (o *crossOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.validate(args[2:]); err != nil {
		return usageError{err}
	}
	parents, err := loadGenomes(args[:2])
	if err != nil {
		return err
	}
	// A litter is written whole or, if a file is in the way, not at all.
	for i := 0; i < o.count && o.out != ""; i++ {
		if err := checkWritable(o.force, o.path(i)); err != nil {
			return err
		}
	}
	bar := startProgress(cmd, "children", o.count)
	result, err := o.litter(cmd.Context(), parents[0], parents[1], bar)
	bar.finish()
	if err != nil {
		return err
	}
	return printResult(cmd, result, result.describe)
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
			if err := writeGenome(child.File, o.force, saves.Specimen{Genome: g}); err != nil {
				return result, err
			}
		}
		result.Children = append(result.Children, child)
		bar.advance()
	}
	return result, ctx.Err()
}

func (o *crossOptions) validate(out []string) error {
	if len(out) > 0 {
		if o.out != "" {
			return errors.New("give OUT or --out, not both")
		}
		o.out = out[0]
	}
	if _, err := saves.FormatFor(o.out); err != nil && o.out != "" {
		return err
	}
	if o.count < 1 || o.count > maxLitter {
		return fmt.Errorf("--count is %d; give a number from 1 to %d", o.count, maxLitter)
	}
	return o.rates.Validate()
}

func (o *crossOptions) path(child int) string {
	if o.count == 1 || o.out == "" {
		return o.out
	}
	ext := filepath.Ext(o.out)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(o.out, ext), len(strconv.Itoa(o.count)), child+1, ext)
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
