package fixed

import "golang.org/x/exp/constraints"

// Clamp is the nearest value from low to high.
func Clamp[T constraints.Integer](x, low, high T) T { return max(low, min(x, high)) }

// Abs is a number without its sign.
func Abs[T constraints.Signed](x T) T { return Pick(x < 0, -x, x) }

// Pick chooses between two values without a branch, for choices that a
// processor cannot predict. A plain if keeps its branch when the result is an index.
func Pick[T constraints.Signed](first bool, a, b T) T {
	var bit T
	if first {
		bit = 1
	}
	return b ^ (a^b)&-bit
}

// Saturate turns a count into a level.
func Saturate(n int) uint8 { return uint8(min(n, 255)) }

// Sign is -1, 0 or 1.
func Sign(x int) int { return Clamp(x, -1, 1) }
