package wild

import (
	"savannah/genome"
	"savannah/world"
)

// spareAdults stops the clock of each adult's body for the coming step, until it has had its extra days.
// It returns those whose chemistry must not age in that step either.
func (w *Run) spareAdults() []*Member {
	least := w.plan.Settings.World.Life.ExtraDays * world.DaySteps
	w.spared = w.spared[:0]
	if least == 0 {
		return nil
	}
	for _, m := range w.living {
		if m.extraSteps == 0 {
			m.extraSteps = least + w.random(lifeStream, uint64(m.ID)).IntN(least/2)
		}
		if m.Creature.Stage() != genome.Adult || !w.world.Spare(m.Body, m.extraSteps) {
			continue
		}
		if m.ageless == nil {
			m.ageless = new(m.Creature.HoldAge())
		}
		w.spared = append(w.spared, m)
	}
	return w.spared
}
