package wild

import (
	"fmt"
	"reflect"

	"savannah/population"
)

// recordGestures moves the hand's gestures from the world to the records.
func (w *Run) recordGestures() {
	for _, g := range w.world.TakeGestures() {
		w.records.Inputs = append(w.records.Inputs, population.Input{Step: int64(g.When), Gesture: &g})
	}
}

// recordInput enters what a user has just done, after the gestures that came before it.
func (w *Run) recordInput(in population.Input) {
	w.recordGestures()
	in.Step = w.now()
	w.records.Inputs = append(w.records.Inputs, in)
}

// recordAdoption keeps one entry for many copies, as each entry holds a whole creature.
func (w *Run) recordAdoption(n population.Individual) {
	w.recordGestures()
	if count := len(w.records.Inputs); count > 0 {
		if last := w.records.Inputs[count-1]; last.Step == w.now() && last.Adoption != nil && reflect.DeepEqual(last.Adoption.Individual, n) {
			last.Adoption.Copies++
			return
		}
	}
	w.recordInput(population.Input{Adoption: &population.Adoption{Individual: n, Copies: 1}})
}

// Redo does again what a user once did. From the state in which it was first
// done, it has the same result.
func (w *Run) Redo(in population.Input) (err error) {
	switch {
	case in.Step != w.now():
		err = fmt.Errorf("an input of step %d cannot be made at step %d", in.Step, w.now())
	case in.Gesture != nil:
		err = w.world.Apply(*in.Gesture)
	case in.Naming != nil:
		err = w.Rename(in.Naming.ID, in.Naming.Name)
	case in.Adoption != nil:
		for i := 0; i < in.Adoption.Copies && err == nil; i++ {
			_, err = w.Adopt(in.Adoption.Individual)
		}
	case in.Care != nil:
		err = w.Care(*in.Care)
	default:
		_, err = w.Invite(in.Visitor)
	}
	return err
}
