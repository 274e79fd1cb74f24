// Package rng is random numbers that can be saved, and are the same on every processor.
package rng

import (
	"math"
	"math/rand/v2"

	"savannah/world/internal/fixed"
)

// Stream is a source of random numbers that is saved with its owner.
type Stream struct{ pcg rand.PCG }

// New starts the stream that a seed gives for one purpose.
func New(seed, purpose uint64) Stream {
	// The first draws of neighbouring seeds become the state, so that seeds 1,
	// 2, 3 start far apart.
	source := rand.NewPCG(seed, purpose)
	return Stream{*rand.NewPCG(source.Uint64(), source.Uint64())}
}

// MarshalBinary returns the stream's exact position.
func (s Stream) MarshalBinary() ([]byte, error) { return s.pcg.MarshalBinary() }

// UnmarshalBinary restores what MarshalBinary returned.
func (s *Stream) UnmarshalBinary(data []byte) error { return s.pcg.UnmarshalBinary(data) }

// Bits draws 64 of them.
func (s *Stream) Bits() uint64 { return s.pcg.Uint64() }

// Split starts an independent stream.
func (s *Stream) Split() Stream { return Stream{*rand.NewPCG(s.Bits(), s.Bits())} }

// Below draws from 0 to n-1.
func (s *Stream) Below(n int) int { return int(s.Bits() >> 32 * uint64(n) >> 32) }

// Between draws from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Unit draws from 0 up to 1.
func (s *Stream) Unit() fixed.Fixed { return fixed.Fixed(s.Below(fixed.One)) }

// Chance is true with a probability.
func (s *Stream) Chance(p fixed.Fixed) bool { return s.Unit() < p }

// Within draws evenly from a range.
func (s *Stream) Within(r fixed.Span) fixed.Fixed { return r.At(s.Unit()) }

// Round rounds up with the chance of the fraction, so that means are kept.
func (s *Stream) Round(millionths int64) int { return int((millionths + int64(s.Unit())) / fixed.One) }

// Dice is one draw spent as four coarse ones, where drawing would take most of the time.
type Dice uint64

// Below rolls from 0 to n-1.
func (d *Dice) Below(n int) int {
	roll := int(uint16(*d)) * n >> 16
	*d >>= 16
	return roll
}

// Chance is true with a probability.
func (d *Dice) Chance(p fixed.Fixed) bool { return fixed.Fixed(d.Below(fixed.One)) < p }

// Gaussian turns a random byte into a standard normal value. It holds the
// middle of each 256th of the distribution, found by integrating the density
// in integers, since math.Exp differs between processors.
var Gaussian = func() (table [256]fixed.Fixed) {
	const steps, half = 10_000, 1.2533141373 // steps in a deviation; half the area under exp(-x²/2)
	const peak = 1 << 32
	density, area := int64(peak), int64(0)
	slice := int64(math.Round(half * peak * steps / 256))
	for x, i := int64(0), 0; i < 128; x++ {
		area += density
		density -= density * x / (steps * steps)
		if area >= slice*int64(2*i+1) {
			table[128+i], table[127-i] = fixed.Fixed(x*fixed.One/steps), -fixed.Fixed(x*fixed.One/steps)
			i++
		}
	}
	return table
}()
