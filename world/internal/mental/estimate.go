package mental

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// Estimate is an idea of a position, in squares, and the variance of each axis.
type Estimate struct {
	X        fixed.Fixed `msgpack:"X"`
	Y        fixed.Fixed `msgpack:"Y"`
	Variance fixed.Fixed `msgpack:"Variance"`
}

// The reckoning stops at these, far past being hopelessly lost.
const (
	vaguest  = 100 * fixed.One
	nearest  = -50 * fixed.One
	farthest = (space.MaxSize + 50) * fixed.One
)

// Exactly is a square, with no doubt.
func Exactly(p space.Point) Estimate {
	return Estimate{X: fixed.Fixed(p.X) * fixed.One, Y: fixed.Fixed(p.Y) * fixed.One}
}

// Reckon adds a move, with an error of some deviation and variance that 16 bits of noise decide.
func (e *Estimate) Reckon(moved space.Point, noise uint64, deviation, variance fixed.Fixed) {
	axis := func(x fixed.Fixed, squares int, noise uint8) fixed.Fixed {
		return fixed.Fixed(fixed.Clamp(int(x)+squares*fixed.One+int(rng.Gaussian[noise].Times(deviation)), nearest, farthest))
	}
	*e = Estimate{axis(e.X, moved.X, uint8(noise)), axis(e.Y, moved.Y, uint8(noise>>8)), min(vaguest, e.Variance+variance)}
}

// fuse is the estimate of least variance from two independent ones (the
// thesis's equations 3.1 and 3.2).
func (e Estimate) fuse(other Estimate) Estimate {
	trust := e.Variance.Over(max(1, e.Variance+other.Variance))
	return Estimate{e.X.Toward(other.X, trust), e.Y.Toward(other.Y, trust), other.Variance.Times(trust)}
}

// matches reports whether two estimates may be of one place: the Mahalanobis
// distance plus the log of the variance is under the thesis's limit.
func (e Estimate) matches(other Estimate) bool {
	// The log is above -3 after one move, which rules most pairs out cheaply.
	const loosest = recognitionLimit/fixed.One + 3
	dx, dy := int64(e.X)-int64(other.X), int64(e.Y)-int64(other.Y)
	apart, variance := (dx*dx)/fixed.One+(dy*dy)/fixed.One, max(1, e.Variance+other.Variance)
	return apart < loosest*int64(variance) && apart*fixed.One/int64(variance)+int64(variance.Log()) < recognitionLimit
}

// Offset is the way to another estimate, in millionths of a square.
func (e Estimate) Offset(to Estimate) (dx, dy int) { return int(to.X) - int(e.X), int(to.Y) - int(e.Y) }

// Arrived reports whether an Offset is within one square.
func Arrived(dx, dy int) bool { return max(fixed.Abs(dx), fixed.Abs(dy)) <= fixed.One/2 }

func (e Estimate) valid() bool {
	return min(e.X, e.Y) >= nearest && max(e.X, e.Y) <= farthest && e.Variance >= 0 && e.Variance <= vaguest
}
