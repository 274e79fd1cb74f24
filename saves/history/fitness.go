package history

import (
	"fmt"

	"savannah/population"
)

// Fitness returns the scores of breeding by trial: the baselines', and then each generation's.
func (h *History) Fitness() ([]population.Fitness, error) {
	var (
		all []population.Fitness
		f   population.Fitness
	)
	err := h.each("fitness", "generation, mind, lives, mean, sd, ci95",
		func() { all = append(all, f) }, &f.Generation, &f.Mind, &f.Lives, &f.Score.Mean, &f.Score.SD, &f.Score.CI95)
	return all, err
}

// OffspringVariance is how much the dead differed in the number of their offspring.
func (h *History) OffspringVariance() (variance float64, err error) {
	query := fmt.Sprintf("SELECT coalesce(avg(offspring * offspring) - avg(offspring) * avg(offspring), 0) FROM deaths WHERE row <= %d", h.lengths["deaths"])
	err = h.query(query, func() error { return nil }, &variance)
	return max(variance, 0), err
}
