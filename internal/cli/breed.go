package cli

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

const defaultRunFolder = "savannah-run"

type breedOptions struct {
	out        string
	by         string
	world      string
	population int
	seed       uint64
	workers    int
	islands    population.Islands
	nats       natsOptions

	span        time.Duration
	days        int
	generations int
	saveEvery   time.Duration
}

func breedCommand() *cobra.Command {
	var o breedOptions
	cmd := &cobra.Command{
		Use:   "breed [FILE...]",
		Short: "Let a population live, mate and evolve",
		Long: `Hatch a population from the FILEs' genomes, or from the built-in founder, and let
it breed. It stops at the first limit that is given, at Ctrl-C, or if everyone
dies, and leaves a report and the best genomes in the --out folder.

With --by trial, each generation is a brood of --population genomes that live
lone lives in the benchmark world, and a champion is crowned on fresh seeds.

With --islands, each island is a savannah of --population creatures, and a few
migrate now and then. With --nats, 'savannah worker's do the trials or the islands.

The same command carries on from the last save. --days and --generations count
from the run's start, so raise them to go further.`,
		Example: `  savannah breed --for 8h
  savannah breed --by trial --for 10m --out stud
  savannah breed --islands 16 --for 8h --nats nats://127.0.0.1:4222
  savannah breed --days 100 --seed 7 --out seven
  savannah breed mine.toml founder --population 500 --world dry.toml --out rivals`,
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.out, "out", defaultRunFolder, "the run's folder")
	flags.StringVar(&o.by, "by", string(population.ByNature), "how parents are chosen: "+strings.Join(population.Methods(), " or "))
	flags.StringVar(&o.world, "world", "standard", strings.Join(world.Names(), ", ")+", or a file from 'savannah settings'")
	flags.IntVar(&o.population, "population", population.DefaultPopulation, "how many founders, and how many the map is sized to feed; by trial, the size of a brood")
	flags.Uint64Var(&o.seed, "seed", 1, "the same seed gives the same run")
	flags.IntVar(&o.workers, "workers", 0, "cores to use (default all)")
	usual := population.IslandsOf(1)
	flags.IntVar(&o.islands.Count, "islands", usual.Count, "how many savannahs, which trade migrants")
	flags.IntVar(&o.islands.MigrateEvery, "migrate-every", usual.MigrateEvery, "days between migrations")
	flags.IntVar(&o.islands.Migrants, "migrants", usual.Migrants, "creatures that leave each island at a migration")
	o.nats.addFlags(cmd)
	flags.DurationVar(&o.span, "for", 0, "stop after this long, such as 8h or 90m")
	flags.IntVar(&o.days, "days", 0, "stop when the run has lived this many days")
	flags.IntVar(&o.generations, "generations", 0, "stop when the living are, on average, of this generation")
	flags.DurationVar(&o.saveEvery, "save-every", 0, "time between saves (default 1m, or as much more as keeps saving under 1% of the time)")
	return cmd
}

func (o *breedOptions) run(cmd *cobra.Command, files []string) (err error) {
	if min(int64(o.span), int64(o.saveEvery), int64(o.days), int64(o.generations), int64(o.workers)) < 0 {
		return usagef("--for, --save-every, --days, --generations and --workers cannot be negative")
	}
	crew, dismiss, err := o.nats.hire(cmd, population.Runner{Workers: o.workers})
	if err != nil {
		return err
	}
	defer dismiss()
	if o.by == string(population.ByNature) {
		// Brains hold few pointers, so collecting often costs little, and spares a large population a second heap of garbage.
		defer debug.SetGCPercent(debug.SetGCPercent(25))
	}
	folder, err := o.open(cmd, files)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	if run, ok := folder.Run.(population.Employer); ok {
		run.Employ(crew)
	}
	if run, ok := folder.Run.(*population.Archipelago); ok && cmd.Flags().Changed("days") {
		run.PauseAt(o.days)
	}
	spent, err := o.breed(cmd, folder)
	if err != nil {
		return err
	}
	result, err := newBreedResult(cmd, folder, spent, o.workers)
	if err != nil {
		return fmt.Errorf("the run is saved, but not its report: %w", err)
	}
	if err := printResult(cmd, result, result.describe); err != nil || !result.Extinct {
		return err
	}
	return fmt.Errorf("the population died out; the earlier checkpoints are kept, and 'savannah breed %s --out NEW' starts again from its best genome", result.Best[0])
}

// sitting is the work of one command, as opposed to the whole run's.
type sitting struct {
	total, saving time.Duration
	creatureSteps int64
}

// breed advances a run until a limit, saving now and then and at the end.
func (o *breedOptions) breed(cmd *cobra.Command, folder *saves.Folder) (spent sitting, err error) {
	ctx, run, start := cmd.Context(), folder.Run, time.Now()
	first := run.Progress()
	status := startStatus(cmd, first)
	defer status.finish()
	o.nats.display.Store(status.display)
	unsaved, nextSave := false, start.Add(o.saveGap(0))
	for {
		progress, now := run.Progress(), time.Now()
		status.update(progress, now)
		done := ctx.Err() != nil || o.reached(cmd, progress, now.Sub(start))
		if unsaved && (done || now.After(nextSave)) {
			if err := folder.Save(); err != nil {
				return spent, err
			}
			took := time.Since(now)
			unsaved, nextSave, spent.saving = false, now.Add(took+o.saveGap(took)), spent.saving+took
		}
		if done {
			spent.total, spent.creatureSteps = time.Since(start), progress.CreatureSteps-first.CreatureSteps
			return spent, nil
		}
		if err := run.Advance(ctx); err == nil {
			unsaved = true
		} else if ctx.Err() == nil {
			return spent, errors.Join(err, folder.Save())
		}
	}
}

func (o *breedOptions) reached(cmd *cobra.Command, p population.Progress, elapsed time.Duration) bool {
	given := cmd.Flags().Changed
	return p.Extinct || p.Days >= o.days && given("days") || p.Generations >= o.generations && given("generations") || elapsed >= o.span && given("for")
}

func (o *breedOptions) saveGap(lastSave time.Duration) time.Duration {
	if o.saveEvery > 0 {
		return o.saveEvery
	}
	return max(time.Minute, 100*lastSave)
}
