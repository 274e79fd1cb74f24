package study

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"savannah/genome"
	"savannah/internal/breeding"
	"savannah/internal/cluster"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
)

// runsOnWorkers is how many runs are open at once when other machines do the work.
const runsOnWorkers = 64

// Runner carries out a Design. Its results depend on none of its fields.
type Runner struct {
	Dir     string
	Workers int              // runs at once; 0 for one a core, or runsOnWorkers
	Cluster cluster.Executor // nil to work on this machine
	// Finished is given each run that has reached its end, by its place in Results.Runs, from any goroutine.
	Finished func(place int, folder *runs.Folder, spent breeding.Cost) error
}

// Results are what came of every run of a Design.
type Results struct {
	Design
	Runs []Outcome // all the seeds of the first treatment, then of the second, and so on
}

// Run breeds every treatment on every seed, each in a run folder of its own, and
// continues those that are there already.
func (r Runner) Run(ctx context.Context, d Design) (Results, error) {
	results := Results{d, make([]Outcome, len(d.Treatments)*len(d.Seeds))}
	if r.Workers == 0 && r.Cluster != nil {
		r.Workers = runsOnWorkers
	} else if r.Workers == 0 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	cores := 1
	if r.Cluster == nil {
		cores = max(1, r.Workers/len(results.Runs))
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.Workers)
	// Seed by seed, so that a treatment that fails does so early.
	for s, seed := range d.Seeds {
		for t, treatment := range d.Treatments {
			place := t*len(d.Seeds) + s
			treatment.Plan.Seed = seed
			group.Go(func() (err error) {
				if err = ctx.Err(); err == nil {
					results.Runs[place], err = r.breed(ctx, d, treatment, place, cores)
				}
				if err != nil {
					return fmt.Errorf("treatment %q, seed %d: %w", treatment.Name, seed, err)
				}
				return nil
			})
		}
	}
	return results, group.Wait()
}

func (r Runner) breed(ctx context.Context, d Design, t Treatment, place, cores int) (o Outcome, err error) {
	folder, err := t.open(filepath.Join(r.Dir, t.runFolder(t.Plan.Seed)), cores)
	if err != nil {
		return o, err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	loop := breeding.Loop{Limits: t.Limits, Executor: r.Cluster, Lend: r.Cluster != nil, Progress: func(population.Progress, time.Time) {}}
	if r.Cluster == nil {
		loop.Executor = cluster.Local{Runner: population.Runner{Workers: cores}}
	}
	spent, err := loop.Run(ctx, folder)
	if err == nil {
		err = ctx.Err()
	}
	if err == nil {
		o, err = d.outcome(ctx, t, folder.Snapshot)
	}
	if err != nil {
		return o, err
	}
	return o, r.Finished(place, folder, spent)
}

// runFolder is where a run lies within the study's folder.
func (t Treatment) runFolder(seed uint64) string {
	return filepath.Join("runs", t.folderName(), fmt.Sprint("seed-", seed))
}

// open refuses a run that is not the one asked for, which would spoil the comparison unseen.
func (t Treatment) open(dir string, cores int) (*runs.Folder, error) {
	if !saves.IsRun(dir) {
		return runs.Create(dir, t.Plan, cores)
	}
	folder, err := runs.Open(dir, cores)
	if err != nil {
		return nil, err
	}
	was, now, reached := folder.Plan(), t.Plan, folder.Run.Progress()
	switch {
	case was.By != now.By || was.Seed != now.Seed || was.Islands != now.Islands || was.NoLearning != now.NoLearning || was.Select != now.Select ||
		was.Settings.Population != now.Settings.Population || !folder.Agrees(now.Settings) ||
		!slices.EqualFunc(was.Founders, now.Founders, func(a, b *genome.Genome) bool { return a.ID() == b.ID() }):
		err = errors.New("was begun under other conditions")
	case t.overshot(folder.Snapshot):
		err = fmt.Errorf("is already past the end, at day %d and generation %d", reached.Days, reached.Generations)
	default:
		return folder, nil
	}
	return nil, errors.Join(fmt.Errorf("the run in %s %w; rename the treatment, or choose another --out", dir, err), folder.Close())
}

// overshot reports whether a run would have stopped sooner under the treatment's limits.
func (t Treatment) overshot(run *runs.Snapshot) bool {
	reached := run.Run.Progress()
	if t.Plan.By == population.ByTrial {
		return reached.Generations > t.Limits.Generations
	}
	censuses, _ := run.History.Censuses() // outcome reports the error
	return reached.Days > t.Limits.Days || slices.ContainsFunc(censuses, func(c population.Census) bool {
		// Islands stop only at a migration.
		return int(c.Generation) >= t.Limits.Generations && c.Day < reached.Days-t.Plan.Islands.MigrateEvery
	})
}
