package biochem

import (
	"encoding/binary"
	"math/bits"

	"savannah/genome"
)

// decay holds the half-lives, arranged so that a tick looks only at chemicals
// that are due, and passes over absent ones a word at a time.
type decay struct {
	// fast has a byte of ones for each chemical that steps on every tick.
	fast [256 / 8]uint64
	keep [256]uint16
	// slow lists the others, quickest first; the first due[pace] step at a pace.
	due  [slowest + 1]uint16
	slow [256]genome.Chemical
}

func newDecay(rates *genome.HalfLives) *decay {
	d := new(decay)
	var next [slowest + 1]uint16
	for chemical, rate := range rates {
		if d.keep[chemical] = rate.Keep(); slowness(rate) == 0 {
			d.fast[chemical/8] |= 0xff << (chemical % 8 * 8)
		} else {
			d.due[slowness(rate)]++
		}
	}
	for pace := 1; pace <= slowest; pace++ {
		next[pace] = d.due[pace-1]
		d.due[pace] += d.due[pace-1]
	}
	for chemical, rate := range rates {
		if pace := slowness(rate); pace > 0 {
			d.slow[next[pace]] = genome.Chemical(chemical)
			next[pace]++
		}
	}
	return d
}

func (d *decay) run(levels *[256]uint8, pace int) {
	// Most chemicals are absent, in long runs.
	present := func(word int) uint64 { return binary.LittleEndian.Uint64(levels[word*8:]) & d.fast[word] }
	for first := 0; first < len(d.fast)-3; first += 4 {
		if present(first)|present(first+1)|present(first+2)|present(first+3) == 0 {
			continue
		}
		for word := first; word < first+4; word++ {
			for left := present(word % len(d.fast)); left != 0; {
				place := bits.TrailingZeros64(left) / 8
				left &^= 0xff << (place * 8 & 63)
				d.step(levels, genome.Chemical(word*8+place))
			}
		}
	}
	for _, chemical := range d.slow[:d.due[pace]] {
		d.step(levels, chemical)
	}
}

func (d *decay) step(levels *[256]uint8, chemical genome.Chemical) {
	levels[chemical] = uint8(uint32(levels[chemical]) * uint32(d.keep[chemical]) >> 16)
}
