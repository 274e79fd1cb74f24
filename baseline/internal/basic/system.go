package basic

import "savannah/baseline/mechanism"

// A System looks after one of the thesis's sub-problems.
type System uint8

// The systems, most urgent first.
const (
	AvoidGroundPredators System = iota
	AvoidAirPredators
	AvoidHazards
	AvoidBystanders
	AvoidEdges
	Scan
	SleepInDen
	KeepBearings
	StayNearCover
	GetWater
	GetFood
	KeepCool
	KeepWarm
	KeepClean
	Reproduce

	SystemCount
)

var systemNames = [SystemCount]string{
	"avoid ground predators", "avoid air predators", "avoid hazards", "avoid bystanders", "avoid edges",
	"scan", "sleep in den", "keep bearings", "stay near cover",
	"get water", "get food", "keep cool", "keep warm", "keep clean", "reproduce",
}

// Strengths holds one number for each system.
type Strengths [SystemCount]float32

// Winner breaks a tie in favour of the more urgent system.
func (s *Strengths) Winner() System {
	best := System(0)
	for candidate := range SystemCount {
		if s[candidate] > s[best] {
			best = candidate
		}
	}
	return best
}

// Activations appends every system, and marks the chosen one.
func (s *Strengths) Activations(into []mechanism.Activation, chosen System) []mechanism.Activation {
	for each := range SystemCount {
		into = append(into, mechanism.Activation{Name: systemNames[each], Level: s[each], Chosen: each == chosen})
	}
	return into
}
