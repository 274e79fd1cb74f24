package history

import (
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
