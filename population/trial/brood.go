package trial

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"savannah/population"
	"savannah/world"
)

// twins are two minds mutated in opposite directions.
type twins struct {
	// signs holds the first twin's move in each trait: -1, 0 or 1 steps.
	signs []int8
	// margin is how much more merit the first had; total is what both had.
	margin, total float64
}

// mindMaker makes the mind that has these values for its traits.
type mindMaker func(values []float64) (population.Candidate, error)

// selectOnce tries a brood and blends the next generation from it.
func (s *Selection) selectOnce(ctx context.Context, scorer population.Scorer, rng *rand.Rand, mindWith mindMaker) (population.Scorecard, error) {
	brood, lives, err := s.tryBrood(ctx, scorer, rng, mindWith)
	if err != nil {
		return population.Scorecard{}, err
	}
	s.blend(brood)
	s.Generations++
	return population.NewScorecard(lives), nil
}

// tryBrood mutates a brood from the traits and lets it live.
func (s *Selection) tryBrood(ctx context.Context, scorer population.Scorer, rng *rand.Rand, mindWith mindMaker) ([]twins, []world.Life, error) {
	brood := make([]twins, s.Settings.Brood/2)
	trials := make([]population.Trial, 2*len(brood))
	// Making a genome costs a fiftieth of a life, which a cluster would wait on.
	var making errgroup.Group
	making.SetLimit(runtime.GOMAXPROCS(0))
	for i := range brood {
		signs := make([]int8, len(s.Traits))
		for t := range signs {
			signs[t] = [...]int8{-1, 0, 0, 1}[rng.IntN(4)]
		}
		brood[i].signs = signs
		seeds, hatchSeed := population.Seeds(rng.Uint64(), s.Settings.Lives), rng.Uint64()
		for place, side := range [...]float64{1, -1} {
			making.Go(func() error {
				twin, err := mindWith(s.values(func(i int, t *Trait) float64 { return t.Value + float64(side*float64(signs[i])*t.step()) }))
				twin.HatchSeed = hatchSeed
				trials[2*i+place] = population.Trial{Mind: twin, World: s.Settings.World, Seeds: seeds}
				return err
			})
		}
	}
	if err := making.Wait(); err != nil {
		return nil, nil, err
	}
	results, err := s.score(ctx, scorer, trials)
	if err != nil {
		return nil, nil, err
	}
	lives := slices.Concat(results...)
	judge := s.judgeOf(lives)
	for i := range brood {
		first, second := judge.merit(results[2*i]...), judge.merit(results[2*i+1]...)
		brood[i].margin, brood[i].total = first-second, first+second
	}
	return brood, lives, nil
}
