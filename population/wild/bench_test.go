package wild_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"savannah/population/populationtest"
	"savannah/population/wild"
)

// BenchmarkWild times whole steps, births included, once breeding has begun.
func BenchmarkWild(b *testing.B) {
	for _, size := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			w := newRun(b, populationtest.Plan(size), 0)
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

// BenchmarkScaling sets a second core against one, and a population of 10,000 against
// one of 20. The runs take turns, so that the machine's moods fall on all alike.
func BenchmarkScaling(b *testing.B) {
	for _, rival := range []struct {
		name                           string
		plainSize, size, workers, days int // the crowd would take too long to reach breeding age
	}{{"two-cores", 1000, 1000, 2, 1}, {"ten-thousand", 20, 10_000, 1, 0}} {
		b.Run(rival.name, func(b *testing.B) {
			plain := newRun(b, populationtest.Plan(rival.plainSize), 1)
			populationtest.Live(plain, 1)
			before := liveHeap()
			other := newRun(b, populationtest.Plan(rival.size), rival.workers)
			populationtest.Live(other, rival.days)
			heap := float64(liveHeap()-before) / float64(other.Progress().Population)
			var plainTime, otherTime time.Duration
			var plainSteps, otherSteps int
			for b.Loop() {
				timeSteps(plain, &plainTime, &plainSteps)
				timeSteps(other, &otherTime, &otherSteps)
			}
			plainRate, otherRate := float64(plainSteps)/plainTime.Seconds(), float64(otherSteps)/otherTime.Seconds()
			b.ReportMetric(plainRate, "plain-steps/s")
			b.ReportMetric(otherRate/plainRate, "speed")
			b.ReportMetric(heap/1024, "KiB/creature")
		})
	}
}

func timeSteps(w *wild.Run, spent *time.Duration, creatureSteps *int) {
	began := time.Now()
	for goal := *creatureSteps + 50_000; *creatureSteps < goal; w.Step() {
		*creatureSteps += w.Progress().Population
	}
	*spent += time.Since(began)
}

func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkPlains sets the cost of a creature-step on the plains against one in the standard world.
func BenchmarkPlains(b *testing.B) {
	standard, plains := newRun(b, populationtest.Plan(200), 1), newRun(b, populationtest.PlainsPlan(600), 1)
	populationtest.Live(standard, 4)
	populationtest.Live(plains, 4)
	var standardTime, plainsTime time.Duration
	var standardSteps, plainsSteps int
	for b.Loop() {
		timeSteps(standard, &standardTime, &standardSteps)
		timeSteps(plains, &plainsTime, &plainsSteps)
	}
	b.ReportMetric(plainsTime.Seconds()/float64(plainsSteps)/(standardTime.Seconds()/float64(standardSteps)), "cost")
}
