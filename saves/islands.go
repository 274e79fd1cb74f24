package saves

import (
	"encoding/csv"
	"io"

	"savannah/population"
)

// Islands returns each island's census on each day, the earliest first.
func (h *History) Islands() ([]population.IslandCensus, error) {
	var (
		all []population.IslandCensus
		c   population.IslandCensus
	)
	err := h.each("islands", "day, island, population, births, generation, diversity",
		func() { all = append(all, c) }, &c.Day, &c.Island, &c.Population, &c.Births, &c.Generation, &c.Diversity)
	return all, err
}

// Migrations returns every voyage between islands, the earliest first.
func (h *History) Migrations() ([]population.Migration, error) {
	var (
		all []population.Migration
		m   population.Migration
	)
	err := h.each("migrations", "day, creature, from_island, to_island", func() { all = append(all, m) }, &m.Day, &m.Creature, &m.From, &m.To)
	return all, err
}

// WriteIslands writes one CSV row for each island on each day.
func (h *History) WriteIslands(w io.Writer) error {
	censuses, err := h.Islands()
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
func (h *History) WriteMigrations(w io.Writer) error {
	migrations, err := h.Migrations()
	if err != nil {
		return err
	}
	rows := [][]string{{"day", "creature", "from_island", "to_island"}}
	for _, m := range migrations {
		rows = append(rows, []string{whole(m.Day), whole(m.Creature), whole(m.From), whole(m.To)})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
