package mechanism

import "savannah/world"

// Mind is a hand-built Mind that can show its workings.
type Mind interface {
	world.Mind
	// Activations appends the state of each of its systems after the last Act.
	Activations(into []Activation) []Activation
}

// Activation is how strongly one system, node or plan element is active.
// Levels compare within one mechanism only.
type Activation struct {
	Name   string
	Level  float32
	Chosen bool // it decided the last action
}
