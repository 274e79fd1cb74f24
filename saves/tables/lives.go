package tables

import (
	"encoding/csv"
	"io"

	"savannah/population"
	"savannah/world"
)

// ScoredLives are the lone lives of one mind in one world, in the order of their seeds.
type ScoredLives struct {
	Mind, World string
	Fitness     population.Measure // in that world
	Lives       []world.Life
}

// WriteLives writes one CSV row for each life. Rows with the same life number
// had the same seed.
func WriteLives(w io.Writer, scored []ScoredLives) error {
	table := csv.NewWriter(w)
	// The writer keeps its first error for the end.
	_ = table.Write([]string{"mind", "world", "life", "matings", "steps", "cause", "comfort", "variance"})
	for _, s := range scored {
		for i, life := range s.Lives {
			_ = table.Write([]string{
				textCell(s.Mind), textCell(s.World), whole(i + 1), whole(life.Matings), whole(life.Steps), life.Cause.String(),
				decimal(life.Comfort.Float()), decimal(life.Variance.Float()),
			})
		}
	}
	table.Flush()
	return table.Error()
}
