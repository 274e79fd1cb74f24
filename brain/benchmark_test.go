package brain_test

import (
	"maps"
	"slices"
	"testing"

	"savannah/brain"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/cache"
	"savannah/internal/speed"
)

func realLobes(t testing.TB, name string) []genome.Lobe {
	return genometest.Real(t, "c1/"+name).Express(genome.Female, genome.Baby).Lobes
}

// benchmarkTicks has some brains take turns, each living the standard exercise
// and then starting again.
func benchmarkTicks(b *testing.B, lobes []genome.Lobe, count int) {
	brains, exercises := make([]*brain.Brain, count), make([]*speed.Exercise, count)
	footprints := make([]cache.Footprint, count)
	for n := 0; n < b.N; n++ {
		if n%(count*speed.TimedTicks) == 0 {
			b.StopTimer()
			for i := range brains {
				brains[i] = brain.New(lobes, uint64(i))
				exercises[i] = speed.NewExercise(brains[i])
				exercises[i].Run(speed.WarmUpTicks)
				footprints[i] = cache.Footprint{}
				brains[i].Footprint(&footprints[i])
			}
			b.StartTimer()
		}
		if count > 1 {
			cache.Fetch(footprints[(n+1)%count].Spans[:])
		}
		exercises[n%count].Run(1)
	}
	b.ReportMetric(float64(brains[0].Dendrites()), "dendrites")
}

func BenchmarkTick(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(genometest.RealFiles(b, "c1/*.gen"))) {
		b.Run(name, func(b *testing.B) { benchmarkTicks(b, realLobes(b, name), 1) })
	}
}

// With a thousand brains, each has left the cache before its next turn.
func BenchmarkTickInACrowd(b *testing.B) { benchmarkTicks(b, realLobes(b, "mum1.gen"), 1000) }

func BenchmarkNew(b *testing.B) {
	lobes := realLobes(b, "mum1.gen")
	b.ReportAllocs()
	for b.Loop() {
		brain.New(lobes, 1)
	}
}

func BenchmarkClone(b *testing.B) {
	original := brain.New(realLobes(b, "mum1.gen"), 1)
	b.ReportAllocs()
	for b.Loop() {
		original.Clone()
	}
}

func BenchmarkState(b *testing.B) {
	original := brain.New(realLobes(b, "mum1.gen"), 1)
	for b.Loop() {
		original.State()
	}
}
