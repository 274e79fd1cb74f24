package world

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"savannah/parallel"
)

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

// BenchmarkShared reports the cost of a creature-step over a first day, a plain
// mind included, and the part of it that no number of workers can share.
func BenchmarkShared(b *testing.B) {
	for _, population := range []int{20, 200, 2000, 10_000} {
		b.Run(fmt.Sprint(population), func(b *testing.B) {
			var total, shared time.Duration
			creatureSteps := 0
			for b.Loop() {
				w := colony(Standard().Shared(population), 1, forager{})
				for _, phase := range []*func(first, end int){&w.phases.think, &w.phases.moveAnimals, &w.phases.endure} {
					*phase = timed(*phase, &shared)
				}
				began := time.Now()
				for range DaySteps {
					creatureSteps += w.Population()
					run(b, w, 1, forager{})
				}
				total += time.Since(began)
			}
			b.ReportMetric(float64(total)/float64(creatureSteps), "ns/creature-step")
			b.ReportMetric(float64(total-shared)/float64(creatureSteps), "serial-ns/creature-step")
		})
	}
}

func timed(phase func(first, end int), spent *time.Duration) func(first, end int) {
	return func(first, end int) {
		began := time.Now()
		phase(first, end)
		*spent += time.Since(began)
	}
}

// ponderer is a forager that takes as long to think as a creature's brain.
type ponderer struct{}

func (ponderer) Act(s *Senses) Action {
	x := uint64(s.Levels[Fat]) + 1
	for range 1500 {
		x = x*x + x>>7 | 1
	}
	if x == 0 {
		return Rest
	}
	return forager{}.Act(s)
}

func BenchmarkWorkers(b *testing.B) {
	for _, workers := range []int{1, 2, 8} {
		b.Run(fmt.Sprint(workers), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(workers, 2)))
			pool := parallel.NewPool(workers)
			defer pool.Close()
			creatureSteps := 0
			for b.Loop() {
				w := colony(Standard().Shared(200), 1, ponderer{})
				w.UseWorkers(pool)
				for range DaySteps {
					creatureSteps += w.Population()
					run(b, w, 1, ponderer{})
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(creatureSteps), "ns/creature-step")
		})
	}
}
