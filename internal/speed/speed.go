// Package speed times the parts of a creature-step. The method and the figures
// are in docs/speed.md.
package speed

import (
	"context"
	"math"
	"runtime"

	"savannah/brain"
	"savannah/creature"
	"savannah/genome"
)

// Result is what one creature costs on one core, with times in nanoseconds.
type Result struct {
	Kernels   string `json:"kernels"`
	Neurons   int    `json:"neurons"`
	Dendrites int    `json:"dendrites"`

	// These four make up the mean step of an adult's lone life.
	Brain     int `json:"brain_ns"`
	Chemistry int `json:"chemistry_ns"`
	Body      int `json:"body_ns"`
	World     int `json:"world_ns"`

	// Exercise is a newborn brain's tick under the standard input, or 0 for a
	// brain that lacks the game's lobes.
	Exercise int `json:"exercise_ns"`
	// Hatch is the time to grow a baby and dream its instincts.
	Hatch int `json:"hatch_ns"`
	// Bytes is the memory of one adult with a genome of its own.
	Bytes int `json:"creature_bytes"`
}

// Step is the time of a whole creature-step.
func (r Result) Step() int { return r.Brain + r.Chemistry + r.Body + r.World }

// Measure times a genome's creatures, one at a time.
func Measure(ctx context.Context, g *genome.Genome, sex genome.Sex) (Result, error) {
	watch, adult := newStopwatch(), hatchAdult(g, sex)
	parts, err := timeLives(ctx, adult, watch)
	if err != nil {
		return Result{}, err
	}
	bytes, err := bytesPerAdult(g, sex)
	if err != nil {
		return Result{}, err
	}
	whole := func(ns float64) int { return int(math.Round(ns)) }
	return Result{
		Kernels: brain.Kernels(), Neurons: adult.Brain().Neurons(), Dendrites: adult.Brain().Dendrites(),
		Brain: whole(parts[partBrain]), Chemistry: whole(parts[partChemistry]),
		Body: whole(parts[partBody]), World: whole(parts[partWorld]),
		Exercise: whole(timeExercise(g.Express(sex, genome.Baby), watch)),
		Hatch: whole(fastest(func() float64 {
			watch.lap()
			creature.Hatch(g, sex, 0)
			return watch.lap()
		})),
		Bytes: bytes,
	}, nil
}

func hatchAdult(g *genome.Genome, sex genome.Sex) *creature.Creature {
	c := creature.Hatch(g, sex, 0)
	c.GrowTo(genome.Adult)
	return c
}

// bytesPerAdult finds how much the heap grows for each of a litter of adults.
func bytesPerAdult(g *genome.Genome, sex genome.Sex) (int, error) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools take two collections to empty
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	adults := make([]*creature.Creature, 16)
	before := heap()
	for i := range adults {
		own, err := genome.Parse(g.File())
		if err != nil {
			return 0, err
		}
		adults[i] = hatchAdult(own, sex)
	}
	defer runtime.KeepAlive(adults)
	defer runtime.KeepAlive(g)
	return (heap() - before) / len(adults), nil
}
