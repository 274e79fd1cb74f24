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
	"savannah/world"
)

// Job is a stretch of one island's life in which nobody comes or goes. It is
// plain data, and its end depends on nothing else.
type Job struct {
	Plan     population.Plan
	Island   int                // from 1
	State    msgpack.RawMessage `msgpack:",omitempty"` // none if it is yet to be founded
	Arrivals []wild.Migrant
	LastDay  int
}

// Result is how a Spell leaves its island.
type Result struct {
	State      msgpack.RawMessage `msgpack:",omitempty"`
	Records    population.Records
	Departures []wild.Migrant
	// These two count the departures as still there.
	Progress  population.Progress
	Standings population.Standings
}

func (s *Job) run(ctx context.Context, workers int) (end Result, err error) {
	if err := ctx.Err(); err != nil {
		return end, err
	}
	w, err := s.open(workers)
	if err != nil {
		return end, fmt.Errorf("island %d: %w", s.Island, err)
	}
	defer w.Close()
	for int64(w.World().Now()) < int64(s.LastDay)*world.DaySteps {
		if err := ctx.Err(); err != nil {
			return end, err
		}
		w.Step()
	}
	end = Result{Records: w.TakeRecords(), Progress: w.Progress(), Standings: w.Standings()}
	if s.LastDay%s.Plan.Islands.MigrateEvery == 0 {
		end.Departures = w.Emigrate(s.Plan.Islands.Migrants)
	}
	var state bytes.Buffer
	err = packed.Encode(&state, w.State())
	end.State = state.Bytes()
	return end, err
}

// fits reports whether an end could be that of a spell between two days.
func (end *Result) fits(today, lastDay int) bool {
	censuses := end.Records.Censuses
	return len(end.State) > 0 && end.Standings.Complete() &&
		len(censuses) > 0 && censuses[len(censuses)-1].Day == lastDay &&
		!slices.ContainsFunc(censuses, func(c population.Census) bool { return c.Day <= today || c.Day > lastDay })
}

// open brings the island to life and lands its arrivals.
func (s *Job) open(workers int) (w *wild.Run, err error) {
	if err := s.Plan.Validate(); err != nil {
		return nil, err
	}
	place := wild.Island{Number: s.Island, Of: s.Plan.Islands.Count}
	if place.Number < 1 || place.Number > place.Of {
		return nil, fmt.Errorf("the run has %d islands", place.Of)
	}
	if len(s.State) == 0 {
		w, err = wild.NewIsland(s.Plan, place, workers)
	} else {
		w, err = wild.ResumeIsland(s.Plan, place, func(state any) error { return packed.Decode(s.State, state) }, workers)
	}
	if err != nil {
		return nil, err
	}
	for i := range s.Arrivals {
		if err := w.Immigrate(&s.Arrivals[i]); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}
