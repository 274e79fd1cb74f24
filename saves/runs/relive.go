package runs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
	"savannah/world"
)

// relive brings a copy of the run to the end of a day, from the last waypoint before
// it. The label is still that waypoint's. It also returns the inputs that came later.
func (s *Snapshot) relive(ctx context.Context, o ForkOptions) (c *checkpoint, later []population.Input, err error) {
	journal, err := s.History.Journal()
	if err != nil {
		return nil, nil, err
	}
	if c, err = s.waypointBefore(o.Day, journal, o.Workers); err != nil {
		return nil, nil, err
	}
	if c.History["genomes"] == 0 { // they were entered just after that checkpoint
		c.History["genomes"], err = s.History.GenomesEnteredAfter(c.History)
	}
	left := func() []population.Input { return nil }
	switch run := c.run.(type) {
	case *islands.Run:
		run.PauseAt(o.Day)
	case *wild.Run:
		if err = errors.Join(err, s.resumeReplays()); err == nil {
			run.Replay(slices.Concat(journal[c.History["journal"]:], s.Run.(*wild.Run).Replays()))
		}
		if left = run.Replays; o.Judge != nil {
			run.UseJudge(o.Judge)
		}
	}
	for err == nil && c.run.Progress().Days < o.Day {
		if o.Progress != nil {
			o.Progress(c.run.Progress(), time.Now())
		}
		if _, isles := c.run.(*islands.Run); isles && c.run.Progress().Extinct {
			break
		}
		err = errors.Join(ctx.Err(), c.run.Advance(ctx))
	}
	if err != nil {
		c.run.Close()
		return nil, nil, err
	}
	return c, left(), nil
}

// waypointBefore reads the last checkpoint that is whole, and holds nothing from after a day's end.
func (s *Snapshot) waypointBefore(day int, journal []population.Input, workers int) (*checkpoint, error) {
	if lived := s.Run.Progress().Days; day > lived {
		return nil, fmt.Errorf("the run in %s has lived only to the end of day %d", s.Dir, lived)
	}
	end := int64(day) * world.DaySteps
	var faults []error
	for _, w := range slices.Backward(s.saved.Waypoints) {
		if day != LastSave && w.Step > end {
			continue
		}
		c, err := readCheckpoint(s.Dir, w.Serial, workers)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		if w.Serial == s.saved.serial {
			c.History = s.History.Lengths() // which may have been begun again
		} else if agrees, err := c.continues(s.History); !agrees {
			c.run.Close()
			faults = append(faults, err)
			continue
		}
		if done := c.History["journal"]; day == LastSave || done == 0 || journal[done-1].Step < end {
			return c, nil
		}
		c.run.Close()
	}
	return nil, errors.Join(s.tooEarly(day), errors.Join(faults...))
}

func (s *Snapshot) tooEarly(day int) error {
	if len(s.saved.Waypoints) == 0 || s.saved.Waypoints[0].Step <= int64(day)*world.DaySteps {
		return fmt.Errorf("%s has no whole checkpoint left from day %d or before; choose a later day", s.Dir, day)
	}
	first := (s.saved.Waypoints[0].Step + world.DaySteps - 1) / world.DaySteps
	advice := fmt.Sprintf("the earliest day that %s can go back to is %d", s.Dir, first)
	if int(first) > s.Run.Progress().Days {
		advice = fmt.Sprintf("%s can as yet be forked only where it stands, so leave out the day", s.Dir)
	}
	if origin := s.Origin(); origin != nil && s.saved.KeptSince == "" {
		return fmt.Errorf("%s; its earlier days are those of %s", advice, origin.Dir)
	}
	return fmt.Errorf("%s. %s", advice, s.KeptSince())
}
