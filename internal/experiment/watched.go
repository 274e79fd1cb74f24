package experiment

import (
	"slices"

	"savannah/baseline/mechanism"
	"savannah/world"
)

// watched is a mechanism that keeps its last action and activations for an observer.
type watched struct {
	mechanism.Mind
	action      world.Action
	activations []mechanism.Activation
}

func (w *watched) Act(s *world.Senses) world.Action {
	w.action = w.Mind.Act(s)
	w.activations = w.Activations(w.activations[:0])
	return w.action
}

// activation finds one that the mechanism is known to have.
func (w *watched) activation(name string) mechanism.Activation {
	return w.activations[slices.IndexFunc(w.activations, func(a mechanism.Activation) bool { return a.Name == name })]
}
