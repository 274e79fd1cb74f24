package population

import (
	"context"
	"math/rand/v2"

	"savannah/world"
)

// Trial asks for one lone life of a mind on each seed. It is plain data.
type Trial struct {
	Mind  Candidate
	World world.Settings
	Seeds []uint64
}

// Scorer carries out trials. Runner is the one for this machine.
type Scorer interface {
	// Score returns each trial's lives, in the order of its seeds. A life
	// depends only on its mind, world and seed, so trials may be split freely.
	Score(ctx context.Context, trials []Trial) ([][]world.Life, error)
}

// Seeds returns the seeds of n lives. More lives continue the same list, and
// another seed gives an unrelated one.
func Seeds(seed uint64, n int) []uint64 {
	const stream = 0x6c69766573
	source, seeds := rand.NewPCG(seed, stream), make([]uint64, n)
	for i := range seeds {
		seeds[i] = source.Uint64()
	}
	return seeds
}
