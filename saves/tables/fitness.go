package tables

import (
	"encoding/csv"
	"io"

	"savannah/saves/runs"
)

// WriteFitness writes one CSV row for each score of breeding by trial.
func WriteFitness(w io.Writer, run *runs.Snapshot) error {
	scores, err := run.History.Fitness()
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
