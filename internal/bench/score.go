package bench

import (
	"context"
	"fmt"

	"savannah/population"
	"savannah/saves/tables"
)

// Score returns the lives of every mind in the first world, then in the second,
// and so on. Outside programs play on the runner, and the rest on the scorer.
func Score(ctx context.Context, runner population.Runner, scorer population.Scorer, minds []Mind, worlds []World, seeds []uint64) ([]tables.ScoredLives, error) {
	var (
		scored []tables.ScoredLives
		trials []population.Trial
		places []int // of the trials in scored
	)
	// Programs play first, since they are the minds that can fail.
	for _, w := range worlds {
		for _, m := range minds {
			entry := tables.ScoredLives{Mind: m.name, World: w.name, Fitness: population.FitnessIn(w.settings)}
			if m.program == nil {
				trials, places = append(trials, population.Trial{Mind: m.candidate, World: w.settings, Seeds: seeds}), append(places, len(scored))
			} else if lives, err := m.playProgram(ctx, runner, w.settings, seeds); err != nil {
				return nil, fmt.Errorf("%s in %s: %w", m.name, w.name, err)
			} else {
				entry.Lives = lives
			}
			scored = append(scored, entry)
		}
	}
	lives, err := scorer.Score(ctx, trials)
	for i := range lives {
		scored[places[i]].Lives = lives[i]
	}
	return scored, err
}
