package saves

import (
	"encoding/csv"
	"io"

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

// WriteFitness writes one CSV row for each score of breeding by trial.
func (h *History) WriteFitness(w io.Writer) error {
	scores, err := h.Fitness()
	if err != nil {
		return err
	}
	rows := [][]string{{"generation", "mind", "lives", "mean", "sd", "ci95"}}
	for _, f := range scores {
		rows = append(rows, []string{
			whole(f.Generation), textCell(f.Mind), whole(f.Lives), decimal(f.Score.Mean), decimal(f.Score.SD), decimal(f.Score.CI95),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
