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
	world, chart                string
	files                       fileWriter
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
		Args:              takes(1, 1),
		ValidArgsFunction: only(oneOf(experimentNames()...)),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.Var(between(&o.lives, 2, mostExperimentLives), "lives", "lives, or animats, in each condition (default the experiment's own)")
	flags.Var(between(&o.generations, 1, mostExperimentGenerations), "generations", "of programs or breeding (default the experiment's own)")
	flags.StringVar(&o.world, "world", "valley", "a settings `FILE` with another valley, for architectures or breeding")
	suggest(cmd, "world", anyFile)
	flags.Uint64Var(&o.seed, "seed", 1, "chooses the lives; another seed shares none of them")
	addWorkersFlag(cmd, &o.workers)
	addFileFlag(cmd, &o.chart, "chart", "draw the figure in `FILE`: .png, .svg or .pdf (default NAME.png)")
	o.files.addFlag(cmd)
	return cmd
}

func (o *experimentOptions) run(cmd *cobra.Command, args []string) error {
	e, err := o.applyFlags(cmd, args[0])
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
	err = o.files.write(o.chart, func(w io.Writer) error { return result.Draw(w, chartFormat(o.chart)) })
	if err == nil {
		note(cmd, "Drew %s.", o.chart)
	}
	return errors.Join(printed, err)
}

// applyFlags finds the experiment and applies the flags to it.
func (o *experimentOptions) applyFlags(cmd *cobra.Command, name string) (experiment.Experiment, error) {
	e, found := experiment.Named(name)
	switch given := cmd.Flags().Changed; {
	case !found:
		return e, usagef("no experiment is called %q; choose from %s", name, strings.Join(experimentNames(), ", "))
	case given("generations") && e.Generations == 0:
		return e, usagef("nothing evolves in %s; leave out --generations", e.Name)
	case given("world") && e.Valley == nil:
		return e, usagef("%s has a world of its own; leave out --world", e.Name)
	case given("world"):
		settings, err := saves.LoadSettings(o.world)
		if err != nil {
			return e, err
		}
		warnOfUnused(cmd, o.world, settings)
		if e.Valley = &settings.World; !e.Valley.Valley.Enabled {
			return e, usagef("%s is not a valley; 'savannah settings valley' prints one to edit", o.world)
		}
	}
	e.Lives, e.Generations = cmp.Or(o.lives, e.Lives), cmp.Or(o.generations, e.Generations)
	o.chart = cmp.Or(o.chart, e.Name+".png")
	return e, cmp.Or(checkChartName(o.chart), o.files.check(o.chart))
}

func experimentNames() (names []string) {
	for _, e := range experiment.All() {
		names = append(names, e.Name)
	}
	return names
}
