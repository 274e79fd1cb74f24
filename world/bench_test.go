package world

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"savannah/internal/parallel"
)

// BenchmarkLoneStep leaves out the setting up of each life.
func BenchmarkLoneStep(b *testing.B) {
	times, steps := fastest{}, 0
	for b.Loop() {
		steps = 0
		for seed := range 100 {
			w, _, err := NewLone(Standard(), uint64(seed), forager{})
			check(b, err)
			began := time.Now()
			for ; w.Population() > 0; steps++ {
				w.Step()
			}
			times.note(seed, time.Since(began))
		}
	}
	b.ReportMetric(times.per(steps), "ns/step")
}

func BenchmarkLoneSetUp(b *testing.B) {
	for b.Loop() {
		if _, _, err := NewLone(Standard(), 1, forager{}); err != nil {
			b.Fatal(err)
		}
	}
}

// fastest holds the least time that each part of a repeated run has taken, which
// leaves out most of what else the machine was doing.
type fastest map[int]time.Duration

func (f fastest) note(part int, took time.Duration) {
	if best, seen := f[part]; !seen || took < best {
		f[part] = took
	}
}

func (f fastest) per(steps int) float64 {
	var sum time.Duration
	for _, took := range f {
		sum += took
	}
	return float64(sum) / float64(steps)
}

// benchmarkDay repeats a colony's first day, and reports the cost of a
// creature-step and, without a pool, the part that no workers could share.
func benchmarkDay(b *testing.B, population int, mind Mind, pool *parallel.Pool) {
	whole, serial, creatureSteps := fastest{}, fastest{}, 0
	for b.Loop() {
		w := colony(Standard().Shared(population), 1, mind)
		w.UseWorkers(pool)
		var shared time.Duration
		if pool == nil {
			for _, phase := range []*func(first, end int){&w.phases.think, &w.phases.moveAnimals, &w.phases.endure} {
				*phase = timed(*phase, &shared)
			}
		}
		creatureSteps = 0
		for step := range DaySteps {
			creatureSteps, shared = creatureSteps+w.Population(), 0
			began := time.Now()
			run(b, w, 1, mind)
			took := time.Since(began)
			whole.note(step, took)
			serial.note(step, took-shared)
		}
	}
	b.ReportMetric(whole.per(creatureSteps), "ns/creature-step")
	if pool == nil {
		b.ReportMetric(serial.per(creatureSteps), "serial-ns/creature-step")
	}
}

func BenchmarkShared(b *testing.B) {
	for _, population := range []int{20, 200, 2000, 10_000} {
		b.Run(fmt.Sprint(population), func(b *testing.B) { benchmarkDay(b, population, forager{}, nil) })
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
			benchmarkDay(b, 200, ponderer{}, pool)
		})
	}
}
