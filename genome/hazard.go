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

func (c chance) falls(rng *rand.Rand) bool { return rng.Uint64() < uint64(c) }

// hazard counts down the bytes until the next one that is hit, at the cost of
// one random number for each hit rather than for each byte.
type hazard struct {
	spares [24]uint64 // spares[k] is the chance that 2^k bytes in a row are not hit
	clear  int
}

func (h *hazard) start(p float64, rng *rand.Rand) {
	h.spares[0] = ^uint64(chanceOf(p))
	for k := 1; k < len(h.spares); k++ {
		h.spares[k], _ = bits.Mul64(h.spares[k-1], h.spares[k-1])
	}
	h.clear = h.draw(rng)
}

func (h *hazard) draw(rng *rand.Rand) (spared int) {
	luck, soFar := rng.Uint64(), ^uint64(0)
	for k := len(h.spares) - 1; k >= 0; k-- {
		if further, _ := bits.Mul64(soFar, h.spares[k]); luck < further {
			soFar, spared = further, spared+1<<k
		}
	}
	return spared
}

// expose passes over n bytes and calls hit with the place of each that is hit.
func (h *hazard) expose(n int, rng *rand.Rand, hit func(int)) {
	for ; h.clear < n; h.clear += 1 + h.draw(rng) {
		hit(h.clear)
	}
	h.clear -= n
}

// flip changes one bit of a gene, each bit half as often as the one below it,
// unless the gene would then spell a mark.
func flip(raw []byte, at int, rng *rand.Rand) {
	bit := uint8(1) << min(bits.TrailingZeros64(rng.Uint64()), 7)
	if raw[at] ^= bit; nextMark(raw[:min(at+markSize, len(raw))], max(at-markSize+1, 0)) >= 0 {
		raw[at] ^= bit
	}
}
