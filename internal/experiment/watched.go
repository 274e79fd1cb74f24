package experiment

import (
	"slices"

	"savannah/baseline"
	"savannah/world"
)

// watched is a mechanism that keeps its last action and activations for an observer.
type watched struct {
	baseline.Mechanism
	action      world.Action
	activations []baseline.Activation
}

func (w *watched) Act(s *world.Senses) world.Action {
	w.action = w.Mechanism.Act(s)
	w.activations = w.Activations(w.activations[:0])
	return w.action
}

// activation finds one that the mechanism is known to have.
func (w *watched) activation(name string) baseline.Activation {
	return w.activations[slices.IndexFunc(w.activations, func(a baseline.Activation) bool { return a.Name == name })]
}
