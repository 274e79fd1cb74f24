package tables

import (
	"encoding/csv"
	"io"

	"savannah/saves/runs"
)

// WriteIslands writes one CSV row for each island on each day.
func WriteIslands(w io.Writer, run *runs.Snapshot) error {
	censuses, err := run.History.Islands()
	if err != nil {
		return err
	}
	rows := [][]string{{"day", "island", "population", "births", "generation", "diversity"}}
	for _, c := range censuses {
		rows = append(rows, []string{whole(c.Day), whole(c.Island), whole(c.Population), whole(c.Births), decimal(c.Generation), decimal(c.Diversity)})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteMigrations writes one CSV row for each voyage between islands.
func WriteMigrations(w io.Writer, run *runs.Snapshot) error {
	migrations, err := run.History.Migrations()
	if err != nil {
		return err
	}
	rows := [][]string{{"day", "creature", "from_island", "to_island"}}
	for _, m := range migrations {
		rows = append(rows, []string{whole(m.Day), whole(m.Creature), whole(m.From), whole(m.To)})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
