package mental

import (
	"math"
	"testing"

	"savannah/world/internal/fixed"
)

func TestThesisFusion(t *testing.T) {
	got := Estimate{2 * fixed.One, 8 * fixed.One, fixed.One}.fuse(Estimate{6 * fixed.One, 4 * fixed.One, 3 * fixed.One})
	expect(t, got == Estimate{3 * fixed.One, 7 * fixed.One, 0.75 * fixed.One}, "weights by inverse variance", got)
}

func TestThesisRecognitionThreshold(t *testing.T) {
	for _, variance := range []float64{0.06, 0.5, 3, 40} {
		limit := math.Sqrt(variance * (5 - math.Log(variance)))
		known := Estimate{Variance: fixed.From(variance / 2)}
		at := func(x float64) bool { return known.matches(Estimate{X: fixed.From(x), Variance: known.Variance}) }
		expect(t, at(0.99*limit) && !at(1.01*limit), "a match just inside the limit only", variance)
	}
	expect(t, !(Estimate{Variance: 80 * fixed.One}).matches(Estimate{Variance: 80 * fixed.One}), "no match when too vague")
}
