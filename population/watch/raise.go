package watch

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/parallel"
	"savannah/population"
	"savannah/world"
)

// mostInAWorld is how many of each group share one world.
const mostInAWorld = 30

// Pair is two groups of genomes, neither of them empty.
type Pair struct {
	Groups [2][]*genome.Genome
	Lives  int // the least that are watched of each
}

func (p Pair) worlds() int { return (p.Lives + mostInAWorld - 1) / mostInAWorld }

// Result is what was seen of a Pair's groups.
type Result [2]Side

// Raise watches the whole lives of each pair. The two groups hatch
// together and mate freely, so they meet the same land, weather and predators; their eggs are
// counted and taken away. The plan gives the settings and whether they learn. Its seed gives
// worlds that the run never met.
func Raise(ctx context.Context, pairs []Pair, plan population.Plan, workers int) ([]Result, error) {
	var pairOf []int // each world
	for i, p := range pairs {
		pairOf = append(pairOf, slices.Repeat([]int{i}, p.worlds())...)
	}
	seeds := population.Seeds(^plan.Seed, len(pairOf))
	seen, faults := make([]Result, len(seeds)), make([]error, len(seeds))
	pool := parallel.NewPool(workers)
	defer pool.Close()
	pool.Run(len(seeds), 1, func(first, end int) {
		for i := first; i < end; i++ {
			seen[i], faults[i] = raise(ctx, pairs[pairOf[i]], plan, seeds[i])
		}
	})
	results := make([]Result, len(pairs))
	for i := range seen {
		for side := range seen[i] {
			results[pairOf[i]][side].add(&seen[i][side])
		}
	}
	return results, errors.Join(faults...)
}

// subject is a creature that is being watched.
type subject struct {
	side *Side
	life life
	bulk float64
	eggs int
}

func raise(ctx context.Context, pair Pair, plan population.Plan, seed uint64) (seen Result, err error) {
	settings, each := plan.Settings.World, (pair.Lives+pair.worlds()-1)/pair.worlds()
	settings.Size, settings.Life = 0, settings.Life.InTheWild()
	w, err := world.New(settings.Shared(2*each), seed)
	if err != nil {
		return seen, err
	}
	random, subjects := rand.New(rand.NewPCG(seed, 0)), map[world.ID]*subject{}
	// The order is shuffled, so that nothing but its genes tells one group from the other.
	for _, n := range random.Perm(2 * each) {
		group, sex := pair.Groups[n/each], genome.Male+genome.Sex(n%each%2)
		c := creature.Hatch(group[random.IntN(len(group))], sex, random.Uint64())
		c.SetLearning(!plan.NoLearning)
		id, err := w.Add(world.NewHatchling(c.BodySex(), world.One), c)
		if err != nil {
			return seen, err
		}
		subjects[id] = &subject{side: &seen[n/each], life: newLife(), bulk: 1}
		if w.BuildsBodies() {
			subjects[id].bulk = c.Build().Proportions().Size
		}
	}
	var now moment
	for w.Population() > 0 && ctx.Err() == nil {
		now.time = w.Now()
		for _, event := range w.Step() {
			switch s := subjects[event.ID]; event.Kind {
			case world.Conceived:
				subjects[event.Mother].eggs++
				subjects[event.Father].eggs++
			case world.Laid:
				w.Remove(event.ID)
			case world.Died:
				s.end(&ending{event.Body, event.Cause, s.eggs})
			}
		}
		for now.Body = range w.Bodies() {
			square, _ := w.Square(now.At)
			now.terrain, now.landform = square.Terrain, w.Landform(now.At)
			subjects[now.ID].observe(&now)
		}
	}
	return seen, ctx.Err()
}

func (s *subject) observe(now *moment) {
	now.activity, now.bulk = activityOf(now.Action), s.bulk
	s.side.Day[now.time.OfDay()*Hours/world.DaySteps][now.activity]++
	for i := range habits {
		s.life[i].add(habits[i].at(now))
	}
}

func (s *subject) end(e *ending) {
	for i := range lifelongs {
		s.life[len(habits)+i] = lifelongs[i].of(e)
	}
	for source, food := range e.Meals {
		s.side.Meals[source] += food.Float()
	}
	s.side.lives = append(s.side.lives, s.life)
}
