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

func (m *recordingMind) Act(s *world.Senses) world.Action {
	m.action = m.Mind.Act(s)
	m.activations = m.Activations(m.activations[:0])
	return m.action
}

// activation finds one that the mechanism is known to have.
func (m *recordingMind) activation(name string) mechanism.Activation {
	return m.activations[slices.IndexFunc(m.activations, func(a mechanism.Activation) bool { return a.Name == name })]
}
