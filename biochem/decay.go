package biochem

import (
	"encoding/binary"
	"math/bits"

	"savannah/genome"
)

// decay holds the half-lives, arranged so that a tick looks only at chemicals
// that are due, and passes over absent ones eight at a time.
type decay struct {
	// fast has a byte of ones for each chemical that steps on every tick.
	fast  [256 / 8]uint64
	rates genome.HalfLives
	// slow lists the others, quickest first; the first due[pace] step at a pace.
	due  [slowest + 1]uint16
	slow [256]genome.Chemical
}

func newDecay(rates *genome.HalfLives) *decay {
	d := &decay{rates: *rates}
	var next [slowest + 1]uint16
	for chemical, rate := range rates {
		if slowness(rate) == 0 {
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
	for _, chemical := range d.slow[:d.due[pace]] {
		levels[chemical] = d.rates[chemical].Step(levels[chemical])
	}
	for i := range d.fast {
		for present := binary.LittleEndian.Uint64(levels[i*8:]) & d.fast[i]; present != 0; {
			place := bits.TrailingZeros64(present) / 8
			present &^= 0xff << (place * 8 & 63)
			chemical := uint8(i*8 + place)
			levels[chemical] = d.rates[chemical].Step(levels[chemical])
		}
	}
}
