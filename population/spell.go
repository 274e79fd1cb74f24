package population

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/internal/packed"
	"savannah/world"
)

// Spell is a stretch of one island's life in which nobody comes or goes. It is
// plain data, and its end depends on nothing else.
type Spell struct {
	Plan     Plan
	Island   int                // from 1
	State    msgpack.RawMessage `msgpack:",omitempty"` // none if it is yet to be founded
	Arrivals []Migrant
	LastDay  int
}

// SpellEnd is how a Spell leaves its island.
type SpellEnd struct {
	State      msgpack.RawMessage `msgpack:",omitempty"`
	Chronicle  Chronicle
	Departures []Migrant
	// These two count the departures as still there.
	Progress Progress
	Outlook  Outlook
}

func (s *Spell) spend(ctx context.Context, workers int) (end SpellEnd, err error) {
	if err := ctx.Err(); err != nil {
		return end, err
	}
	w, err := s.open(workers)
	if err != nil {
		return end, fmt.Errorf("island %d: %w", s.Island, err)
	}
	defer w.Close()
	for w.now() < int64(s.LastDay)*world.DaySteps {
		if err := ctx.Err(); err != nil {
			return end, err
		}
		w.Step()
	}
	end = SpellEnd{Chronicle: w.TakeChronicle(), Progress: w.Progress(), Outlook: w.Outlook()}
	if s.LastDay%s.Plan.Islands.MigrateEvery == 0 {
		end.Departures = w.emigrate(s.Plan.Islands.Migrants)
	}
	var state bytes.Buffer
	err = packed.Encode(&state, w.State())
	end.State = state.Bytes()
	return end, err
}

// fits reports whether an end could be that of a spell between two days.
func (end *SpellEnd) fits(today, lastDay int) bool {
	censuses := end.Chronicle.Censuses
	return len(end.State) > 0 && end.Outlook.whole() &&
		len(censuses) > 0 && censuses[len(censuses)-1].Day == lastDay &&
		!slices.ContainsFunc(censuses, func(c Census) bool { return c.Day <= today || c.Day > lastDay })
}

// open brings the island to life and lands its arrivals.
func (s *Spell) open(workers int) (w *Wild, err error) {
	if err := s.Plan.Validate(); err != nil {
		return nil, err
	}
	place := island{s.Island, s.Plan.Islands.Count}
	if place.number < 1 || place.number > place.of {
		return nil, fmt.Errorf("the run has %d islands", place.of)
	}
	if len(s.State) == 0 {
		w, err = newWild(s.Plan, place, workers, 1)
	} else {
		w, err = resumeWild(s.Plan, place, func(state any) error { return packed.Decode(s.State, state) }, workers)
	}
	if err != nil {
		return nil, err
	}
	for i := range s.Arrivals {
		if err := w.immigrate(&s.Arrivals[i]); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}
