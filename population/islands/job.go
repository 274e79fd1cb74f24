package islands

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/internal/packed"
	"savannah/population"
	"savannah/population/wild"
)

// Job is a stretch of one island's life in which nobody comes or goes. It is
// plain data, and its result depends on nothing else.
type Job struct {
	Plan     population.Plan
	Island   int                // from 1, or 0 for the savannah of a plan without islands
	State    msgpack.RawMessage `msgpack:",omitempty"` // none if it is yet to be founded
	Arrivals []wild.Migrant
	LastDay  int
	// LastGeneration, unless it is 0, ends the job of a savannah alone sooner.
	LastGeneration int
}

// Result is how a Job leaves its island.
type Result struct {
	State      msgpack.RawMessage `msgpack:",omitempty"`
	Records    population.Records
	Departures []wild.Migrant
	// These two count the departures as still there.
	Progress  population.Progress
	Standings population.Standings
}

func (j *Job) run(ctx context.Context, workers int, judgeOf func(population.Selection) population.Judge) (result Result, err error) {
	if err := ctx.Err(); err != nil {
		return result, err
	}
	w, err := j.open(workers)
	if err != nil {
		return result, fmt.Errorf("island %d: %w", j.Island, err)
	}
	defer w.Close()
	if judgeOf != nil {
		w.UseJudge(judgeOf(j.Plan.Select))
	}
	for !j.done(w.Progress()) {
		if err := ctx.Err(); err != nil {
			return result, err
		}
		if err := w.Advance(ctx); err != nil {
			return result, err
		}
	}
	result = Result{Records: w.TakeRecords(), Progress: w.Progress(), Standings: w.Standings()}
	if j.Island > 0 && j.LastDay%j.Plan.Islands.MigrateEvery == 0 {
		result.Departures = w.Emigrate(j.Plan.Islands.Migrants)
	}
	var state bytes.Buffer
	err = packed.Encode(&state, w.State())
	result.State = state.Bytes()
	return result, err
}

// done lets an island live on when it is empty, since migrants may come.
func (j *Job) done(p population.Progress) bool {
	return p.Days >= j.LastDay || j.Island == 0 && (p.Extinct || j.LastGeneration > 0 && p.Generations >= j.LastGeneration)
}

// fits reports whether a result could be that of a job between two days.
func (r *Result) fits(today, lastDay int) bool {
	censuses := r.Records.Censuses
	return len(r.State) > 0 && r.Standings.Complete() &&
		len(censuses) > 0 && censuses[len(censuses)-1].Day == lastDay &&
		!slices.ContainsFunc(censuses, func(c population.Census) bool { return c.Day <= today || c.Day > lastDay })
}

// open brings the island to life and lands its arrivals.
func (j *Job) open(workers int) (w *wild.Run, err error) {
	if err := j.Plan.Validate(); err != nil {
		return nil, err
	}
	place := wild.Island{Number: j.Island, Of: j.Plan.Islands.Count}
	if place.Number < min(1, place.Of) || place.Number > place.Of {
		return nil, fmt.Errorf("the run has %d islands", place.Of)
	}
	if len(j.State) == 0 {
		w, err = wild.NewIsland(j.Plan, place, workers)
	} else {
		w, err = wild.ResumeIsland(j.Plan, place, func(state any) error { return packed.Decode(j.State, state) }, workers)
	}
	if err != nil {
		return nil, err
	}
	for i := range j.Arrivals {
		if err := w.Immigrate(&j.Arrivals[i]); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}
