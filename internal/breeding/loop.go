package breeding

import (
	"context"
	"errors"
	"math"
	"time"

	"savannah/internal/cluster"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/trial"
	"savannah/population/wild"
	"savannah/saves/runs"
)

// Limits end a Loop at whichever is reached first. Days and Generations count
// from the run's start, and Time from the loop's.
type Limits struct {
	Days, Generations int
	Time              time.Duration
}

// NoLimits are never reached.
func NoLimits() Limits { return Limits{math.MaxInt, math.MaxInt, math.MaxInt64} }

func (l Limits) reached(p population.Progress, elapsed time.Duration) bool {
	return p.Days >= l.Days || p.Generations >= l.Generations || elapsed >= l.Time
}

// Loop is how a run is to be advanced.
type Loop struct {
	Limits    Limits
	SaveEvery time.Duration    // 0 for a minute, or as much more as keeps saving under 1% of the time
	Executor  cluster.Executor // does the trials or the islands
	Lend      bool             // has the Executor do a savannah alone too
	Judge     population.Judge // takes the measure of a run that selects by a program
	// Progress is called before each advance, and once at the end.
	Progress func(population.Progress, time.Time)
}

// Cost is what one Loop took, as opposed to the whole run.
type Cost struct {
	Total, Saving time.Duration
	CreatureSteps int64
}

// Run advances a folder's run until a limit, its extinction or the end of the
// context. It saves now and then, and whenever it stops.
func (l Loop) Run(ctx context.Context, folder *runs.Folder) (spent Cost, err error) {
	run, start := folder.Run, time.Now()
	advance := run.Advance
	switch run := run.(type) {
	case *wild.Run:
		if l.Judge != nil {
			run.UseJudge(l.Judge)
		}
		if l.Lend {
			advance = func(ctx context.Context) error {
				return islands.Lend(ctx, l.Executor, folder.Plan(), run, l.Limits.Days, l.Limits.Generations)
			}
		}
	case *trial.Run:
		run.UseScorer(l.Executor)
	case *islands.Run:
		run.UseExecutor(l.Executor)
		run.PauseAt(l.Limits.Days)
	}
	first := run.Progress()
	unsaved, nextSave := false, start.Add(l.saveGap(0))
	for {
		progress, now := run.Progress(), time.Now()
		l.Progress(progress, now)
		done := ctx.Err() != nil || progress.Extinct || l.Limits.reached(progress, now.Sub(start))
		if unsaved && (done || l.Lend || now.After(nextSave)) {
			if err := folder.Save(); err != nil {
				return spent, err
			}
			took := time.Since(now)
			unsaved, nextSave, spent.Saving = false, now.Add(took+l.saveGap(took)), spent.Saving+took
		}
		if done {
			spent.Total, spent.CreatureSteps = time.Since(start), progress.CreatureSteps-first.CreatureSteps
			return spent, nil
		}
		if err := advance(ctx); err == nil {
			unsaved = true
		} else if ctx.Err() == nil {
			return spent, errors.Join(err, folder.Save())
		}
	}
}

func (l Loop) saveGap(lastSave time.Duration) time.Duration {
	if l.SaveEvery > 0 {
		return l.SaveEvery
	}
	return max(time.Minute, 100*lastSave)
}
