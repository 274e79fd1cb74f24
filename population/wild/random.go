package wild

import "math/rand/v2"

// The purposes for which a run draws random numbers.
const (
	eggStream uint64 = iota + 1
	arrivalStream
	departureStream
	studStream
	lifeStream
)

// random gives each egg and each arrival a stream of its own.
func (w *Run) random(purpose, number uint64) *rand.Rand {
	// Neighbouring seeds part after the first draws.
	source := rand.NewPCG(w.island.seed(w.plan.Seed), purpose<<56|number)
	return rand.New(rand.NewPCG(source.Uint64(), source.Uint64()))
}
