package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/internal/study"
	"savannah/population"
	"savannah/saves/runs"
	"savannah/world"
)

type studyOptions struct {
	out     string
	workers int
	sizes   study.Sizes
	nats    natsOptions
}

func studyCommand() *cobra.Command {
	var o studyOptions
	cmd := &cobra.Command{
		Use:   "study FILE",
		Short: "Breed several treatments on the same seeds, and compare them",
		Long: `Breed each treatment of a study's FILE on each of its seeds. The --out folder gets
the runs, a table with a row for each, and a page that compares the treatments
with the first. Ctrl-C saves, and the same command carries on. A FILE reads:

  seeds = 10
  days = 50

  [[treatment]]
  name = "usual"

  [[treatment]]
  name = "dry"
  settings.resources.water = 0.5

Either place also takes world, founders, population, by, islands, select,
no-learning, no-mutation and generations.`,
		Example: `  savannah study examples/ackley-littman.toml
  savannah study examples/ackley-littman.toml --seeds 3 --days 10 --out pilot`,
		Args:              takes(1, 1),
		ValidArgsFunction: only(anyFile),
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.out, "out", "", "keep the study in the folder `DIR` (default: FILE's name, with -study for its extension)")
	suggest(cmd, "out", anyFolder)
	flags.Var(between(&o.sizes.Seeds, 1, study.MostSeeds), "seeds", "use this many seeds, in place of the file's")
	flags.Var(between(&o.sizes.Days, 1, many), "days", "end every run on this day, in place of the file's")
	flags.Var(between(&o.sizes.Population, 1, world.MaxPopulation), "population", "give every run this population, in place of the file's")
	addWorkersFlag(cmd, &o.workers)
	o.nats.addFlags(cmd)
	return cmd
}

func (o *studyOptions) run(cmd *cobra.Command, args []string) error {
	design, err := study.Load(args[0], o.sizes)
	if err != nil {
		return err
	}
	warn(cmd, design.Warnings)
	defer outliveReaders()()
	executor, release, err := o.nats.executor(cmd, population.Runner{})
	if err != nil {
		return err
	}
	defer release()
	dir := cmp.Or(o.out, strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0]))+"-study")
	result := studyResult{Runs: make([]studyRun, len(design.Treatments)*len(design.Seeds))}
	bar := startProgress(cmd, "runs", len(result.Runs))
	runner := study.Runner{Dir: dir, Workers: o.workers, Finished: func(place int, folder *runs.Folder, spent breeding.Cost) (err error) {
		defer bar.advance()
		result.Runs[place].warnings = folder.Warnings
		result.Runs[place].breedResult, err = newBreedResult(cmd, folder, spent, breeding.Effort{}, 1)
		return err
	}}
	if cmd.Flags().Changed("nats") {
		runner.Cluster = executor
	}
	results, err := runner.Run(cmd.Context(), design)
	bar.finish()
	if cmd.Context().Err() != nil {
		note(cmd, "The runs in %s are saved, and the same command carries on.", dir)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	for _, run := range result.Runs {
		warn(cmd, run.warnings)
	}
	if err := results.Write(dir); err != nil {
		return err
	}
	result.complete(results, dir)
	return printResult(cmd, result, result.describe)
}
