package programs

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"savannah/baseline/program"
	"savannah/population"
	"savannah/world"
)

// Settings describe one run. The result depends on nothing else.
type Settings struct {
	World       world.Settings
	Seed        uint64
	Population  int
	Generations int
	Lives       int // for each program in each generation
	// Blind puts new random programs in the place of offspring, and keeps only
	// the elite: a random search of the same length.
	Blind bool
}

// DefaultSettings takes about a minute of one core.
func DefaultSettings() Settings {
	return Settings{World: world.Standard(), Seed: 1, Population: 200, Generations: 30, Lives: 6}
}

// The limits of Settings.
const (
	LeastPopulation = 2 * elite
	MostPopulation  = 10_000
	MostGenerations = 100_000
	MostLives       = 1000
)

const (
	elite      = 5 // pass on unchanged, and meet in the final
	tournament = 5
	finalLives = 16 // times the usual number
	// matingWorth, in steps of life, lets a long life count while matings are still rare.
	matingWorth = world.DaySteps
)

// Generation is what one generation came to.
type Generation struct {
	Number  int                 // from 1
	Fitness population.Estimate // of all its lives, by population.FitnessIn
}

// Validate checks the settings against their limits.
func (s Settings) Validate() error {
	switch {
	case s.Population < LeastPopulation || s.Population > MostPopulation:
		return fmt.Errorf("the population must be from %d to %d, not %d", LeastPopulation, MostPopulation, s.Population)
	case s.Generations < 1 || s.Generations > MostGenerations:
		return fmt.Errorf("the generations must be from 1 to %d, not %d", MostGenerations, s.Generations)
	case s.Lives < 1 || s.Lives > MostLives:
		return fmt.Errorf("each program needs from 1 to %d lives, not %d", MostLives, s.Lives)
	}
	return s.World.Validate()
}

// Evolve runs every generation, telling each to an observer, and returns the best program.
func (s Settings) Evolve(ctx context.Context, scorer population.Scorer, observe func(Generation)) (*program.Program, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	const stream = 0x6b6f7a61
	rng := rand.New(rand.NewPCG(s.Seed, stream))
	var ranked []*program.Program
	for number := 1; number <= s.Generations; number++ {
		ranked = s.offspring(ranked, rng)
		lives, err := s.rank(ctx, scorer, ranked, population.Seeds(rng.Uint64(), s.Lives))
		if err != nil {
			return nil, err
		}
		observe(Generation{number, population.FitnessIn(s.World).Over(lives)})
	}
	// A few lives rank programs only roughly, so the best get more.
	_, err := s.rank(ctx, scorer, ranked[:elite], population.Seeds(rng.Uint64(), finalLives*s.Lives))
	return ranked[0], err
}

// offspring makes a generation from the last, which is ranked, or from nothing.
func (s Settings) offspring(ranked []*program.Program, rng *rand.Rand) []*program.Program {
	parent := func() *program.Program {
		best := len(ranked)
		for range tournament {
			best = min(best, rng.IntN(len(ranked)))
		}
		return ranked[best]
	}
	next := slices.Clone(ranked[:min(elite, len(ranked))])
	for len(next) < s.Population {
		switch {
		case ranked == nil || s.Blind:
			next = append(next, program.Random(rng))
		case rng.IntN(2) == 0:
			next = append(next, parent().Mutate(rng))
		default:
			next = append(next, parent().Cross(parent(), rng))
		}
	}
	return next
}

// rank sorts programs by their lives on the same seeds, the best first, with a
// step of life deducted for each node. It returns all those lives.
func (s Settings) rank(ctx context.Context, scorer population.Scorer, programs []*program.Program, seeds []uint64) ([]world.Life, error) {
	trials := make([]population.Trial, len(programs))
	for i, p := range programs {
		trials[i] = population.Trial{Mind: population.Candidate{Baseline: p.Name()}, World: s.World, Seeds: seeds}
	}
	results, err := scorer.Score(ctx, trials)
	if err != nil {
		return nil, err
	}
	merit := make(map[*program.Program]int, len(programs))
	for i, lives := range results {
		merit[programs[i]] = matingWorth*population.Matings.Total(lives) + population.Lifespan.Total(lives) - programs[i].Size()
	}
	slices.SortStableFunc(programs, func(a, b *program.Program) int { return merit[b] - merit[a] })
	return slices.Concat(results...), nil
}
