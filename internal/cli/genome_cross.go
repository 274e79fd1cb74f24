package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/internal/lab"
	"savannah/saves"
)

const mostChildren = 100_000

type crossOptions struct {
	litter lab.Litter
	out    string
	files  fileWriter
}

func genomeCrossCommand() *cobra.Command {
	o := crossOptions{litter: lab.Litter{Size: 1, Rates: genome.GameRates()}}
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
		Args:              takes(2, 3),
		ValidArgsFunction: inTurn(anyGenome, anyGenome, anyFile),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.Uint64Var(&o.litter.Seed, "seed", 1, "the seed for crossover and mutation")
	flags.Var(between(&o.litter.Size, 1, mostChildren), "count", "how many children")
	addFileFlag(cmd, &o.out, "out", "another way to give OUT")
	o.files.addFlag(cmd)
	flags.BoolVar(&o.litter.Check, "check", false, "check each child, and count those that are no worse than their parents")
	flags.Float64Var(&o.litter.Rates.Point, "point-rate", o.litter.Rates.Point, "chance of a flipped bit in each byte of a mutable gene")
	flags.Float64Var(&o.litter.Rates.Weight, "weight-rate", o.litter.Rates.Weight, "further chance of one in each link's weight")
	flags.Float64Var(&o.litter.Rates.Slip, "slip-rate", o.litter.Rates.Slip, "chance that a change of parent doubles or drops a gene")
	return cmd
}

func (o *crossOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.validate(args[2:]); err != nil {
		return usageError{err}
	}
	parents, err := loadGenomes(cmd, args[:2])
	if err != nil {
		return err
	}
	o.litter.Mother, o.litter.Father = parents[0], parents[1]
	// A litter is written whole or, if a file is in the way, not at all.
	for i := 0; i < o.litter.Size && o.out != ""; i++ {
		if err := o.files.check(o.path(i)); err != nil {
			return err
		}
	}
	bar := startProgress(cmd, "children", o.litter.Size)
	result, err := o.writeChildren(cmd.Context(), bar)
	bar.finish()
	if err != nil {
		return err
	}
	return printResult(cmd, result, result.describe)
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
	return o.litter.Rates.Validate()
}

func (o *crossOptions) path(child int) string {
	if o.litter.Size == 1 || o.out == "" {
		return o.out
	}
	ext := filepath.Ext(o.out)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(o.out, ext), len(strconv.Itoa(o.litter.Size)), child+1, ext)
}
