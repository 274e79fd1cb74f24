package world

import "testing"

func BenchmarkLoneLife(b *testing.B) {
	steps, seed := 0, uint64(0)
	for b.Loop() {
		seed++
		life, err := Live(Standard(), seed, forager{})
		if err != nil {
			b.Fatal(err)
		}
		steps += life.Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}

func BenchmarkLoneSetUp(b *testing.B) {
	for b.Loop() {
		if _, _, err := NewLone(Standard(), 1, forager{}); err != nil {
			b.Fatal(err)
		}
	}
}
