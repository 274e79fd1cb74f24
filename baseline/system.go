package baseline

import "savannah/world"

// Mechanism is a hand-built Mind that can show its workings.
type Mechanism interface {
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

// A system looks after one of the thesis's sub-problems.
type system uint8

const (
	avoidGroundPredators system = iota
	avoidAirPredators
	avoidHazards
	avoidBystanders
	avoidEdges
	scan
	sleepInDen
	keepBearings
	stayNearCover
	getWater
	getFood
	keepCool
	keepWarm
	keepClean
	reproduce

	systemCount
)

var systemNames = [systemCount]string{
	"avoid ground predators", "avoid air predators", "avoid hazards", "avoid bystanders", "avoid edges",
	"scan", "sleep in den", "keep bearings", "stay near cover",
	"get water", "get food", "keep cool", "keep warm", "keep clean", "reproduce",
}

// strengths holds one number for each system.
type strengths [systemCount]float32

// winner breaks a tie in favour of the more urgent system.
func (s *strengths) winner() system {
	best := system(0)
	for candidate := range systemCount {
		if s[candidate] > s[best] {
			best = candidate
		}
	}
	return best
}

func (s *strengths) activations(into []Activation, chosen system) []Activation {
	for each := range systemCount {
		into = append(into, Activation{systemNames[each], s[each], each == chosen})
	}
	return into
}
