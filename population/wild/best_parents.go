package wild

import (
	"slices"

	"savannah/population"
	"savannah/world"
)

// An early boom makes parents of anyone, so only recent lives compete.
const recentSteps = 20 * world.DaySteps

// bestParents keeps the genomes of the best parents among the recent dead.
type bestParents []population.Profile

func (h *bestParents) consider(dead population.Profile) {
	recent := slices.DeleteFunc(*h, func(s population.Profile) bool { return s.Born < dead.Born-recentSteps })
	*h = population.Champions(append(recent, dead))
}
