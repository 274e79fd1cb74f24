package population

import "savannah/world"

// Input is one thing that a user did to a run, between two steps. Its plan and
// its inputs decide a run's whole course. Exactly one of the last five is set.
type Input struct {
	Step int64 `json:"step"` // how many had passed

	Gesture  *world.Gesture `json:"gesture,omitempty"`
	Naming   *Naming        `json:"naming,omitempty"`
	Adoption *Adoption      `json:"adoption,omitempty"`
	Care     *Care          `json:"care,omitempty"`
	Visitor  string         `json:"visitor,omitempty"` // the name of a baseline
}

// Adoption is the arrival of one or more copies of a newcomer.
type Adoption struct {
	Individual
	Copies int `json:"copies"`
}
