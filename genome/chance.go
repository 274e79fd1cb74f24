package genome

import (
	"math/bits"
	"math/rand/v2"
)

// chance is a probability as a share of 2^64, so that it falls alike on every processor.
type chance uint64

func chanceOf(p float64) chance {
	switch {
	case p >= 1:
		return 1<<64 - 1
	case p > 0:
		return chance(p*(1<<63)) << 1
	}
	return 0
}

func (c chance) happens(rng *rand.Rand) bool { return rng.Uint64() < uint64(c) }

// hitCounter counts down the bytes until the next one that is hit, at the cost of
// one random number for each hit rather than for each byte.
type hitCounter struct {
	missChances [24]uint64 // missChances[k] is the chance that 2^k bytes in a row are not hit
	untilHit    int
}

func (h *hitCounter) start(p float64, rng *rand.Rand) {
	h.missChances[0] = ^uint64(chanceOf(p))
	for k := 1; k < len(h.missChances); k++ {
		h.missChances[k], _ = bits.Mul64(h.missChances[k-1], h.missChances[k-1])
	}
	h.untilHit = h.draw(rng)
}

func (h *hitCounter) draw(rng *rand.Rand) (missed int) {
	random, soFar := rng.Uint64(), ^uint64(0)
	for k := len(h.missChances) - 1; k >= 0; k-- {
		if further, _ := bits.Mul64(soFar, h.missChances[k]); random < further {
			soFar, missed = further, missed+1<<k
		}
	}
	return missed
}

// advance passes over n bytes and calls hit with the place of each that is hit.
func (h *hitCounter) advance(n int, rng *rand.Rand, hit func(int)) {
	for ; h.untilHit < n; h.untilHit += 1 + h.draw(rng) {
		hit(h.untilHit)
	}
	h.untilHit -= n
}

// flip changes one bit of a gene, each bit half as often as the one below it,
// unless the gene would then spell a mark.
func flip(raw []byte, at int, rng *rand.Rand) {
	bit := uint8(1) << min(bits.TrailingZeros64(rng.Uint64()), 7)
	if raw[at] ^= bit; nextMark(raw[:min(at+markSize, len(raw))], max(at-markSize+1, 0)) >= 0 {
		raw[at] ^= bit
	}
}
