package align

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestPartnersAreEqualAndNeverCross(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sequence := rapid.SliceOf(rapid.IntRange(0, 9))
		a, b := sequence.Draw(t, "a"), sequence.Draw(t, "b")
		last := int32(None)
		for i, j := range Partners(a, b) {
			if j != None && (j <= last || a[i] != b[j]) {
				t.Fatalf("%d is paired with %d", i, j)
			}
			last = max(last, j)
		}
	})
}

func TestAnInsertionLeavesEverythingElsePaired(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.SliceOfDistinct(rapid.IntRange(0, 999), rapid.ID).Draw(t, "a")
		extra := rapid.SliceOf(rapid.IntRange(-9, -1)).Draw(t, "extra")
		b := slices.Insert(slices.Clone(a), rapid.IntRange(0, len(a)).Draw(t, "at"), extra...)
		if slices.Contains(Partners(a, b), None) || slices.Contains(Invert(Partners(b, a), len(a)), None) {
			t.Fatalf("got %v", Partners(a, b))
		}
	})
}
