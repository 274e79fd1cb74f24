package wild

import (
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Replay has the run do some inputs again, each just before the step that
// followed it. Those of the past are dropped. They are not part of its State.
func (w *Run) Replay(inputs []population.Input) {
	w.replays = slices.DeleteFunc(slices.Clone(inputs), func(in population.Input) bool { return in.Step < w.now() })
}

// Replays are the inputs that are yet to be done again.
func (w *Run) Replays() []population.Input { return w.replays }

// doWhatIsDue comes before each step.
func (w *Run) doWhatIsDue() {
	for ; len(w.replays) > 0 && w.replays[0].Step == w.now(); w.replays = w.replays[1:] {
		_ = w.Redo(w.replays[0]) // it fails only in a run that has since gone another way, where its target may be dead
	}
	if w.now()%world.DaySteps != 0 || !w.plan.Scheduled() {
		return
	}
	today := w.plan.Settings.On(population.DayOf(w.now()))
	w.world.Adjust(today.World.Shared(today.Population))
	if today.Mutation != w.mutationRates() {
		// When an egg was first looked at must not matter, so it takes the rates of the day on which it hatches.
		for _, e := range w.nursery {
			e.hatchling = nil
		}
	}
}

// mutationRates are those of the last step that was begun.
func (w *Run) mutationRates() genome.Rates {
	return w.plan.Settings.On(population.DayOf(max(w.now()-1, 0))).Mutation
}
