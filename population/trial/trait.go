package trial

import (
	"math"

	"savannah/baseline/tyrrell"
)

// Trait is one byte of a mutable gene that breeding treats as a quantity.
// Products are wrapped in float64 so that no processor fuses them into a sum.
type Trait struct {
	Gene int  `msgpack:"Gene"` // its place in the base
	Site site `msgpack:"Site"`

	Value   float64 `msgpack:"Value"`   // the base's, to a fraction of a step
	Average float64 `msgpack:"Average"` // over recent generations, which evens out the drift
	Scale   float64 `msgpack:"Scale"`   // of its mutations, against the usual size
	// LeastFelt is the least weight that a link would be felt at, or 0 if it carries nothing.
	LeastFelt float64 `msgpack:"LeastFelt"`
	Born      int     `msgpack:"Born"` // the generation in which its gene was grown
	Bred      bool    `msgpack:"Bred"` // its link or tract is one that breeding added, and may take away
}

// site says which byte of a gene is meant.
type site uint8

const (
	linkWeight site = iota
	emitterThreshold
	emitterGain
	emitterPeriod
	flowWeight // of a Tuning, which has no genes
	tractLearningRate
	tractOvershadowing
	tractLapseRate
	tractBare
	tractPairing
	tractRelax
	tractForget
)

// unproven reports whether a trait is of a bred link or tract that is still too weak to be felt.
func unproven(t Trait) bool { return t.Bred && math.Abs(t.Value) < t.LeastFelt }

// leastFeltFor gives a link that seldom carries anything, such as one that waits
// for a predator, as much to say over a life as one that always does.
func leastFeltFor(traffic float64) float64 {
	const busiest, quietest = 9, 26
	if traffic == 0 {
		return 0
	}
	return min(busiest/math.Sqrt(math.Sqrt(traffic)), quietest)
}

// step is the size of the trait's mutations. A link's adds about LeastFelt to its
// strength, which follows a square law, or a fifth if that is more.
func (t *Trait) step() (usual float64) {
	switch size := math.Abs(t.Value); {
	case t.Site == emitterThreshold:
		usual = 6
	case t.Site == flowWeight:
		usual = size/4 + 0.01
	case t.Site == tractRelax, t.Site == tractForget:
		usual = 4 // eight make a doubling
	case t.Site >= tractLearningRate:
		usual = max(size/8, leastFeltRate)
	case t.Site != linkWeight:
		usual = size / 8
	case t.LeastFelt > 0:
		usual = max(math.Sqrt(float64(size*size)+float64(t.LeastFelt*t.LeastFelt))-size, 4+size/24)
	}
	return float64(usual * t.Scale)
}

func (t *Trait) clamp(value float64) float64 {
	switch t.Site {
	case linkWeight:
		return min(max(value, -math.MaxInt8), math.MaxInt8)
	case flowWeight:
		return min(max(value, 0), tyrrell.MaxWeight)
	case emitterPeriod:
		value = max(value, 2) // or it would stop being a clock, and a trait
	}
	return min(max(value, 0), math.MaxUint8)
}
