package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/experiment"
	"savannah/saves"
)

// The limits of one experiment, far above real use.
const mostExperimentLives, mostExperimentGenerations = 100_000, 10_000

type experimentOptions struct {
	lives, generations, workers int
	seed                        uint64
	world                       string
	files                       benchFiles
}

func experimentCommand() *cobra.Command {
	var o experimentOptions
	help := "Repeat one of the papers' experiments: print its tables, say of each finding\nwhether it reproduced, and draw its figure. NAME is one of:\n\n"
	for _, e := range experiment.All() {
		help += fmt.Sprintf("  %-14s %s\n", e.Name, e.Summary)
	}
	cmd := &cobra.Command{
		Use:   "experiment NAME",
		Short: "Repeat an experiment from the literature",
		Long:  help,
		Example: `  savannah experiment architectures   # draws architectures.png
  savannah experiment planner --lives 1000 --seed 2 --chart maze.svg`,
		Args: cobra.ExactArgs(1),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&o.lives, "lives", 0, "lives, or animats, in each condition (default the experiment's own)")
	flags.IntVar(&o.generations, "generations", 0, "of programs or breeding (default the experiment's own)")
	flags.StringVar(&o.world, "world", "valley", "a settings `FILE` with another valley, for architectures or breeding")
	flags.Uint64Var(&o.seed, "seed", 1, "chooses the lives; another seed shares none of them")
	flags.IntVar(&o.workers, "workers", 0, "cores to use (default all)")
	flags.StringVar(&o.files.chart, "chart", "", "draw the figure in `FILE`: .png, .svg or .pdf (default NAME.png)")
	flags.BoolVar(&o.files.force, "force", false, "replace the figure if it exists")
	return cmd
}

func (o *experimentOptions) run(cmd *cobra.Command, args []string) error {
	e, err := o.settle(cmd, args[0])
	if err != nil {
		return err
	}
	bar := startCount(cmd, "lives")
	result, err := e.Run(cmd.Context(), o.seed, o.workers, bar.advance)
	bar.finish()
	if err != nil {
		return err
	}
	printed := printResult(cmd, result, result.Describe)
	err = saves.WriteFile(o.files.chart, saves.Overwrite(o.files.force), func(w io.Writer) error { return result.Draw(w, o.files.chartFormat()) })
	if err == nil {
		note(cmd, "Drew %s.", o.files.chart)
	}
	return errors.Join(printed, offerForce(err))
}

// settle finds the experiment and applies the flags to it.
func (o *experimentOptions) settle(cmd *cobra.Command, name string) (experiment.Experiment, error) {
	e, found := experiment.Named(name)
	switch given := cmd.Flags().Changed; {
	case !found:
		var names []string
		for _, e := range experiment.All() {
			names = append(names, e.Name)
		}
		return e, usagef("no experiment is called %q; choose from %s", name, strings.Join(names, ", "))
	case given("lives") && (o.lives < 2 || o.lives > mostExperimentLives):
		return e, usagef("--lives must be from 2 to %d", mostExperimentLives)
	case given("generations") && e.Generations == 0:
		return e, usagef("nothing evolves in %s; leave out --generations", e.Name)
	case given("generations") && (o.generations < 1 || o.generations > mostExperimentGenerations):
		return e, usagef("--generations must be from 1 to %d", mostExperimentGenerations)
	case given("world") && e.Valley == nil:
		return e, usagef("%s has a world of its own; leave out --world", e.Name)
	case given("world"):
		settings, err := saves.LoadSettings(o.world)
		if err != nil {
			return e, err
		}
		if e.Valley = &settings.World; !e.Valley.Valley.Enabled {
			return e, usagef("%s is not a valley; 'savannah settings valley' prints one to edit", o.world)
		}
	}
	e.Lives, e.Generations = cmp.Or(o.lives, e.Lives), cmp.Or(o.generations, e.Generations)
	o.files.chart = cmp.Or(o.files.chart, e.Name+".png")
	return e, cmp.Or(checkWorkers(o.workers), o.files.check())
}
