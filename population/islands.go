package population

import (
	"fmt"

	"savannah/world"
)

// Islands divides a run by nature among savannahs that trade migrants. Each has
// the plan's whole population. The zero value is one savannah alone.
type Islands struct {
	Count        int `msgpack:"Count"`
	MigrateEvery int `msgpack:"MigrateEvery"` // days
	Migrants     int `msgpack:"Migrants"`     // that leave each island at a time
}

// The limits of Islands.
const (
	MostIslands = 4096
	MostSquares = 16 * world.MaxSize * world.MaxSize // in all the maps together
)

// IslandsOf is the usual way for some number of islands to trade.
func IslandsOf(count int) Islands { return Islands{Count: count, MigrateEvery: 10, Migrants: 4} }

func (s Islands) validate(settings Settings) error {
	const longestGap = 1_000_000
	population := settings.Population
	side := settings.World.Shared(population).Side()
	switch {
	case s == Islands{}:
		return nil
	case s.Count < 2 || s.Count > MostIslands:
		return fmt.Errorf("a run can have from 2 to %d islands, not %d", MostIslands, s.Count)
	case s.Count*population > world.MaxPopulation:
		return fmt.Errorf("%d islands of %d are over the limit of %d founders in all; lower the population", s.Count, population, world.MaxPopulation)
	case int64(s.Count*side)*int64(side) > MostSquares:
		return fmt.Errorf("%d maps of side %d are over the limit of %d squares in all; lower the size, or the number of islands", s.Count, side, MostSquares)
	case s.MigrateEvery < 1 || s.MigrateEvery > longestGap:
		return fmt.Errorf("migrations must be from 1 to %d days apart, not %d", longestGap, s.MigrateEvery)
	case s.Migrants < 0 || s.Migrants > world.MaxPopulation:
		return fmt.Errorf("from 0 to %d migrants can leave an island, not %d", world.MaxPopulation, s.Migrants)
	}
	return nil
}

// IslandCensus describes one island at the end of one day.
type IslandCensus struct {
	Day, Island int
	Population  int
	Births      int
	Generation  float64
	Diversity   float64
}

// Migration records that a creature left one island for another at the end of a day.
type Migration struct {
	Day      int
	Creature ID
	From, To int
}
