// Package fixed is arithmetic in whole numbers, which is the same on every processor.
package fixed

import (
	"math"
	"math/bits"
)

// Fixed is a number in millionths. Integers give the same result on every
// processor, and a decimal base holds the thesis's constants exactly.
type Fixed int32

// One is 1 as a Fixed; write a constant as 0.25 * One.
const One = 1_000_000

// Float is the number for display and statistics.
func (f Fixed) Float() float64 { return float64(f) / One }

// From is the nearest Fixed to a float.
func From(x float64) Fixed { return Fixed(math.Round(float64(x * One))) }

// Times is the product, rounded toward zero.
func (f Fixed) Times(g Fixed) Fixed { return Fixed(int64(f) * int64(g) / One) }

// Over is the quotient, rounded toward zero.
func (f Fixed) Over(g Fixed) Fixed { return Fixed(int64(f) * One / int64(g)) }

// Level maps 0 to 1 onto a sense's 0 to 255.
func (f Fixed) Level() uint8 { return uint8((uint32(Clamp(f, 0, One))*255 + One/2) / One) }

// FromLevel is the inverse of Level.
func FromLevel(level uint8) Fixed { return Fixed(uint32(level) * One / 255) }

// Toward moves that share of the way to a target.
func (f Fixed) Toward(target, share Fixed) Fixed { return f + (target - f).Times(share) }

// Log is the natural logarithm of a positive number, to within 0.006.
func (f Fixed) Log() Fixed {
	const ln2, lnOne, bow = 0.693147 * One, 13.815511 * One, 0.3466 * One
	power := bits.Len32(uint32(f)) - 1
	rest := Fixed(int64(f)*One>>power) - One
	log2 := Fixed(power)*One + rest + rest.Times(One-rest).Times(bow)
	return log2.Times(ln2) - lnOne
}

// Span is a range that a value is drawn from evenly.
type Span struct{ Low, High Fixed }

// Range is the Span from low to high.
func Range(low, high Fixed) Span { return Span{low, high} }

// At is the value that share of the way through the range.
func (r Span) At(share Fixed) Fixed { return r.Low.Toward(r.High, share) }
