package experiment

import (
	"slices"

	"savannah/baseline/mechanism"
	"savannah/world"
)

// recordingMind is a mechanism that keeps its last action and activations for an observer.
type recordingMind struct {
	mechanism.Mind
	action      world.Action
	activations []mechanism.Activation
}

func (w *recordingMind) Act(s *world.Senses) world.Action {
	w.action = w.Mind.Act(s)
	w.activations = w.Activations(w.activations[:0])
	return w.action
}

// activation finds one that the mechanism is known to have.
func (w *recordingMind) activation(name string) mechanism.Activation {
	return w.activations[slices.IndexFunc(w.activations, func(a mechanism.Activation) bool { return a.Name == name })]
}
