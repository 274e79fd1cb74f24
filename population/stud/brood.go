package stud

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"savannah/population"
	"savannah/world"
)

// twins are two genomes mutated in opposite directions.
type twins struct {
	// signs holds the first twin's move in each trait: -1, 0 or 1 steps.
	signs []int8
	// margin is how much more fitness the first had; total is what both had.
	margin, total float64
}

// tryBrood mutates a brood from the stock and lets it live.
func (s *Stud) tryBrood(ctx context.Context, scorer population.Scorer, rng *rand.Rand) ([]twins, []world.Life, error) {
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
				twin, err := s.genomeWith(func(i int, t *Trait) float64 { return t.Value + float64(side*float64(signs[i])*t.step()) })
				if err == nil {
					trials[2*i+place] = s.trial(twin, hatchSeed, seeds)
				}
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
	var lives []world.Life
	for i := range brood {
		first, second := s.fitness().Total(results[2*i]), s.fitness().Total(results[2*i+1])
		brood[i].margin, brood[i].total = float64(first-second), float64(first+second)
		lives = append(append(lives, results[2*i]...), results[2*i+1]...)
	}
	return brood, lives, nil
}

func (s *Stud) fitness() population.Measure { return population.FitnessIn(s.Settings.World) }

// How the blend moves, for each standard error of evidence.
const (
	// pace is in mutation steps, for a brood of paceLives; it slows as the run matures.
	pace, paceLives, paceGenerations = 0.2, 400, 200
	// A trait's mutations shrink when they do harm either way, and drift back when not.
	scalePace, scaleMemory, leastScale, mostScale = 0.05, 100, 0.2, 2
)

// blend moves every trait toward the twins that did better.
func (s *Stud) blend(brood []twins) {
	var meanTotal, marginSquares, totalSquares float64
	for _, pair := range brood {
		meanTotal += pair.total / float64(len(brood))
	}
	for _, pair := range brood {
		marginSquares += float64(pair.margin * pair.margin)
		totalSquares += float64((pair.total - meanTotal) * (pair.total - meanTotal))
	}
	if marginSquares == 0 || totalSquares == 0 {
		return
	}
	lives := float64(2 * len(brood) * s.Settings.Lives)
	rate := float64(pace * math.Sqrt(min(lives/paceLives, 16)/(1+float64(s.Generations)/paceGenerations)))
	memory := max(4, float64(s.Generations)/6)
	for i := range s.Traits {
		var better, bolder float64
		for _, pair := range brood {
			sign := float64(pair.signs[i])
			better += float64(sign * pair.margin)
			bolder += float64(math.Abs(sign) * (pair.total - meanTotal))
		}
		// Half the twins carry a given mutation; these divisors make pure luck a unit normal.
		better /= math.Sqrt(marginSquares / 2)
		bolder /= math.Sqrt(totalSquares / 4)

		t := &s.Traits[i]
		t.Value = t.clamp(t.Value + float64(float64(rate*better)*t.step()))
		t.Average += (t.Value - t.Average) / memory
		t.Scale += float64(float64(scalePace*bolder)*t.Scale) + (1-t.Scale)/scaleMemory
		t.Scale = min(max(t.Scale, leastScale), mostScale)
	}
}
