package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/population"
	"savannah/population/programs"
	"savannah/saves"
)

type evolveOptions struct {
	settings   programs.Settings
	world, out string
	workers    int
	files      fileWriter
}

type evolveResult struct {
	Program string    `json:"program"`
	Nodes   int       `json:"nodes"`
	Unit    string    `json:"unit"`
	Curve   []float64 `json:"curve"` // each generation's mean
	File    string    `json:"file,omitempty"`
}

func evolveCommand() *cobra.Command {
	o := evolveOptions{settings: programs.DefaultSettings()}
	cmd := &cobra.Command{
		Use:   "evolve",
		Short: "Evolve a program by genetic programming",
		Long: `Evolve the mind called program: an expression tree, after Koza and Reynolds,
with no brain or chemistry. Print the best, and save it for bench if asked.
(To evolve creatures, see breed.)`,
		Example: `  savannah evolve --out mine.program && savannah bench program mine.program
  savannah evolve --world valley --generations 10`,
		Args: takes(0, 0),
		RunE: o.run,
	}
	flags, s := cmd.Flags(), &o.settings
	addWorldFlag(cmd, &o.world, "standard")
	flags.IntVar(&s.Population, "population", s.Population, "programs in each generation")
	flags.IntVar(&s.Generations, "generations", s.Generations, "generations to run")
	flags.IntVar(&s.Lives, "lives", s.Lives, "lives of each program in each generation")
	flags.Uint64Var(&s.Seed, "seed", s.Seed, "the same seed gives the same program")
	addWorkersFlag(cmd, &o.workers)
	addFileFlag(cmd, &o.out, "out", "save the best program to `FILE`"+saves.ProgramExtension)
	o.files.addFlag(cmd)
	return cmd
}

func (o *evolveOptions) run(cmd *cobra.Command, _ []string) error {
	settings, err := saves.LoadSettings(o.world)
	if err != nil {
		return err
	}
	if err := refuseUnused(o.world, "evolving a program", unusedInScoring(settings)); err != nil {
		return err
	}
	o.settings.World = settings.World
	if err := o.check(); err != nil {
		return err
	}
	result := evolveResult{Unit: population.FitnessIn(settings.World).String(), File: o.out}
	bar := startProgress(cmd, "generations", o.settings.Generations)
	best, err := o.settings.Evolve(cmd.Context(), population.Runner{Workers: o.workers}, func(g programs.Generation) {
		result.Curve = append(result.Curve, g.Fitness.Mean)
		bar.advance()
	})
	bar.finish()
	if err != nil {
		return err
	}
	// It is printed first, so that a file that cannot be written does not lose it.
	result.Program, result.Nodes = best.String(), best.Size()
	if err := printResult(cmd, result, result.describe); err != nil || o.out == "" {
		return err
	}
	return offerForce(saves.WriteProgram(o.out, o.files.overwrite(), best))
}

func (o *evolveOptions) check() error {
	if err := o.settings.Validate(); err != nil {
		return usageError{err}
	}
	if o.out != "" && !hasExtension(o.out, saves.ProgramExtension) {
		return usagef("end the name of the file with %s, so that bench knows it", saves.ProgramExtension)
	}
	return o.files.check(o.out)
}

func (r evolveResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "; The mean went from %.2f to %.2f %s a life in %d generations. The best has %d nodes.\n%s\n",
		r.Curve[0], r.Curve[len(r.Curve)-1], r.Unit, len(r.Curve), r.Nodes, r.Program)
}
