package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/population"
	"savannah/population/selection"
	"savannah/world"
)

type breedOptions struct {
	runOptions
	nats natsOptions
	fork forkOptions

	duration, saveEvery time.Duration
	days, generations   int
}

func breedCommand() *cobra.Command {
	o := breedOptions{runOptions: runOptions{islands: population.IslandsOf(1)}}
	cmd := &cobra.Command{
		Use:   "breed [FILE...]",
		Short: "Let a population live, mate and evolve",
		Long: `Hatch a population from the FILEs' genomes, or from the built-in founder, and let
it breed. It stops at the first limit that is given, at Ctrl-C, or if everyone
dies, and leaves a report and the best genomes in the --out folder. Unless
--world says otherwise it lives on the plains, where bodies and diets evolve too.

With --by trial, each generation is a brood of --population genomes that live
lone lives in the standard world, and a champion is crowned on fresh seeds.

With --select, the parents of every egg are chosen for a colour, a body trait
such as size, long-life, tameness, exam, or the number that exec:COMMAND prints.

With --islands, each island is a savannah of --population creatures, and a few
migrate now and then. With --nats, 'savannah worker's do the trials or the islands.

With --from, the new run has another's past up to --at-day, and goes on from
there under the same settings or those of --world.

The same command carries on from the last save. --days and --generations count
from the run's start, so raise them to go further.`,
		Example: `  savannah breed --for 8h
  savannah breed --by trial --for 10m --out stud
  savannah breed --islands 16 --for 8h --nats nats://127.0.0.1:4222 --out isles
  savannah breed --select blue --generations 30 --out blues
  savannah breed --world standard --days 100 --seed 7 --out seven
  savannah breed --from seven --at-day 1 --world dry.toml --days 100 --out drier
  savannah breed mine.toml founder --population 500 --world dry.toml --out rivals`,
		ValidArgsFunction: anyGenome,
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.out, "out", defaultRunFolder, "keep the run in the folder `DIR`")
	suggest(cmd, "out", anyFolder)
	flags.StringVar(&o.by, "by", string(population.ByNature), "how parents are chosen: "+strings.Join(population.Methods(), " or "))
	suggest(cmd, "by", oneOf(population.Methods()...))
	addWorldFlag(cmd, &o.world, "plains")
	flags.Var(between(&o.population, 1, world.MaxPopulation), "population", fmt.Sprintf(
		"how many founders, and how many the map is sized to feed; by trial, the size of a brood (default %d on the plains, otherwise %d)",
		population.PlainsPopulation, population.DefaultPopulation))
	flags.Uint64Var(&o.seed, "seed", 1, "the same seed gives the same run")
	flags.BoolVar(&o.noLearning, "no-learning", false, "keep every brain as its genes and instincts made it")
	flags.Var(selectFlag{&o.selection}, "select", "choose parents for the most of this, or with least: before it the least")
	suggest(cmd, "select", oneOf(selection.Names()...))
	addWorkersFlag(cmd, &o.workers)
	flags.Var(between(&o.islands.Count, 1, population.MostIslands), "islands", "how many savannahs, which trade migrants")
	flags.Var(between(&o.islands.MigrateEvery, 1, many), "migrate-every", "days between migrations")
	flags.Var(between(&o.islands.Migrants, 0, many), "migrants", "creatures that leave each island at a migration")
	o.fork.addFlags(cmd)
	o.nats.addFlags(cmd)
	flags.DurationVar(&o.duration, "for", 0, "stop after this long, such as 8h or 90m")
	flags.Var(between(&o.days, 0, many), "days", "stop when the run has lived this many days")
	flags.Var(between(&o.generations, 0, many), "generations", "stop when the living are, on average, of this generation")
	flags.DurationVar(&o.saveEvery, "save-every", 0, "time between saves (default 1m, or as much more as keeps saving under 1% of the time)")
	return cmd
}

func (o *breedOptions) run(cmd *cobra.Command, files []string) (err error) {
	if min(o.duration, o.saveEvery) < 0 {
		return usagef("--for and --save-every cannot be negative; give a time such as 8h")
	}
	if o.by == string(population.ByTrial) && !cmd.Flags().Changed("world") {
		o.world = "standard"
	}
	defer outliveReaders()()
	executor, release, err := o.nats.executor(cmd, population.Runner{Workers: o.workers})
	if err != nil {
		return err
	}
	defer release()
	folder, err := o.openOrFork(cmd, files)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	status := startStatus(cmd, folder.Run.Progress())
	o.nats.display.Store(status.display)
	spent, err := breeding.Loop{Limits: o.limits(cmd), SaveEvery: o.saveEvery, Executor: executor, Judge: breeding.ProgramJudge(o.selection, cmd.ErrOrStderr()), Progress: status.update}.Run(cmd.Context(), folder)
	status.finish()
	if err != nil {
		return err
	}
	result, err := newBreedResult(cmd, folder, spent, breeding.UsualEffort(), o.workers)
	if err != nil {
		return fmt.Errorf("the run is saved, but not its report: %w", err)
	}
	if err := printResult(cmd, result, result.describe); err != nil || !result.Extinct {
		return err
	}
	if len(result.Best) == 0 { // a garden in which no egg was ever hatched
		return fmt.Errorf("nobody lives in %s; 'savannah adopt %[1]s founder' adds a creature", o.out)
	}
	return fmt.Errorf("the population died out; the earlier checkpoints are kept, and 'savannah breed %s --out NEW' starts again from its best genome", result.Best[0])
}

// limits has only those that were given, since zero is a limit too.
func (o *breedOptions) limits(cmd *cobra.Command) breeding.Limits {
	limits, given := breeding.NoLimits(), cmd.Flags().Changed
	if given("days") {
		limits.Days = o.days
	}
	if given("generations") {
		limits.Generations = o.generations
	}
	if given("for") {
		limits.Time = o.duration
	}
	return limits
}
