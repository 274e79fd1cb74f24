package history

import (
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
