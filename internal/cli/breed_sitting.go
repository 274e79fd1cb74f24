package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"savannah/population"
	"savannah/saves/runs"
)

// sitting is the work of one command, as opposed to the whole run's.
type sitting struct {
	total, saving time.Duration
	creatureSteps int64
}

// breed advances a run until a limit, saving now and then and at the end.
func (o *breedOptions) breed(cmd *cobra.Command, folder *runs.Folder) (spent sitting, err error) {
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
