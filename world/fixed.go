package world

import (
	"math"
	"math/bits"

	"golang.org/x/exp/constraints"
)

// Fixed is a number in millionths. Integers give the same result on every
// processor, and a decimal base holds the thesis's constants exactly.
type Fixed int32

// One is 1 as a Fixed; write a constant as 0.25 * One.
const One = 1_000_000

// Float is the number for display and statistics.
func (f Fixed) Float() float64 { return float64(f) / One }

func fixed(x float64) Fixed { return Fixed(math.Round(float64(x * One))) }

func (f Fixed) times(g Fixed) Fixed { return Fixed(int64(f) * int64(g) / One) }

func (f Fixed) over(g Fixed) Fixed { return Fixed(int64(f) * One / int64(g)) }

// level maps 0 to 1 onto a sense's 0 to 255.
func (f Fixed) level() uint8 { return uint8((clamp(f, 0, One)*255 + One/2) / One) }

// share is the inverse of level.
func share(level uint8) Fixed { return Fixed(level) * One / 255 }

// toward moves that share of the way to a target.
func (f Fixed) toward(target, share Fixed) Fixed { return f + (target - f).times(share) }

// log is the natural logarithm of a positive number, to within 0.006.
func (f Fixed) log() Fixed {
	const ln2, lnOne, bow = 0.693147 * One, 13.815511 * One, 0.3466 * One
	power := bits.Len32(uint32(f)) - 1
	rest := Fixed(int64(f)*One>>power) - One
	log2 := Fixed(power)*One + rest + rest.times(One-rest).times(bow)
	return log2.times(ln2) - lnOne
}

// span is a range that a value is drawn from evenly.
type span struct{ low, high Fixed }

// at is the value that share of the way through the range.
func (r span) at(share Fixed) Fixed { return r.low.toward(r.high, share) }

func clamp[T constraints.Integer](x, low, high T) T { return max(low, min(x, high)) }

func abs[T constraints.Signed](x T) T { return pick(x < 0, -x, x) }

// pick chooses between two values without a branch, for choices that a
// processor cannot predict. A plain if keeps its branch when the result is an index.
func pick[T constraints.Signed](first bool, a, b T) T {
	var bit T
	if first {
		bit = 1
	}
	return b ^ (a^b)&-bit
}

// saturate turns a count into a level.
func saturate(n int) uint8 { return uint8(min(n, 255)) }
