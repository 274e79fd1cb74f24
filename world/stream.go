package world

import (
	"math"
	"math/rand/v2"
)

// Stream is a source of random numbers that is saved with its owner.
type Stream struct{ pcg rand.PCG }

func newStream(seed, purpose uint64) Stream {
	// The first draws of neighbouring seeds become the state, so that seeds 1,
	// 2, 3 start far apart.
	source := rand.NewPCG(seed, purpose)
	return Stream{*rand.NewPCG(source.Uint64(), source.Uint64())}
}

// MarshalBinary returns the stream's exact position.
func (s Stream) MarshalBinary() ([]byte, error) { return s.pcg.MarshalBinary() }

// UnmarshalBinary restores what MarshalBinary returned.
func (s *Stream) UnmarshalBinary(data []byte) error { return s.pcg.UnmarshalBinary(data) }

func (s *Stream) bits() uint64 { return s.pcg.Uint64() }

// split starts an independent stream.
func (s *Stream) split() Stream { return Stream{*rand.NewPCG(s.bits(), s.bits())} }

// below draws from 0 to n-1.
func (s *Stream) below(n int) int { return int(s.bits() >> 32 * uint64(n) >> 32) }

// between draws from low to high, both included.
func (s *Stream) between(low, high int) int { return low + s.below(high-low+1) }

func (s *Stream) unit() Fixed { return Fixed(s.below(One)) }

func (s *Stream) chance(p Fixed) bool { return s.unit() < p }

func (s *Stream) within(r span) Fixed { return r.at(s.unit()) }

// round rounds up with the chance of the fraction, so that means are kept.
func (s *Stream) round(millionths int64) int { return int((millionths + int64(s.unit())) / One) }

// dice is one draw spent as four coarse ones, where drawing would take most of the time.
type dice uint64

func (d *dice) below(n int) int {
	roll := int(uint16(*d)) * n >> 16
	*d >>= 16
	return roll
}

func (d *dice) chance(p Fixed) bool { return Fixed(d.below(One)) < p }

// gaussian turns a random byte into a standard normal value. It holds the
// middle of each 256th of the distribution, found by integrating the density
// in integers, since math.Exp differs between processors.
var gaussian = func() (table [256]Fixed) {
	const steps, half = 10_000, 1.2533141373 // steps in a deviation; half the area under exp(-x²/2)
	const peak = 1 << 32
	density, area := int64(peak), int64(0)
	slice := int64(math.Round(half * peak * steps / 256))
	for x, i := int64(0), 0; i < 128; x++ {
		area += density
		density -= density * x / (steps * steps)
		if area >= slice*int64(2*i+1) {
			table[128+i], table[127-i] = Fixed(x*One/steps), -Fixed(x*One/steps)
			i++
		}
	}
	return table
}()
