package population_test

import (
	"fmt"
	"testing"

	"savannah/population/populationtest"
)

// BenchmarkWild times whole steps, births included, once breeding has begun.
func BenchmarkWild(b *testing.B) {
	for _, size := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			w := newWild(b, populationtest.Plan(size), 0)
			populationtest.Live(w, 2)
			before := w.Progress().CreatureSteps
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
			}
			b.ReportMetric(float64(w.Progress().CreatureSteps-before)/b.Elapsed().Seconds(), "creature-steps/s")
		})
	}
}
