package population

import (
	"cmp"
	"slices"

	"savannah/world"
)

const (
	championCount = 5
	// An early boom makes parents of anyone, so only recent lives compete.
	fameSteps = 20 * world.DaySteps
)

// hall keeps the genomes of the best parents among the recent dead.
type hall []Specimen

func (h *hall) consider(dead Specimen) {
	recent := slices.DeleteFunc(*h, func(s Specimen) bool { return s.Born < dead.Born-fameSteps })
	*h = best(append(recent, dead))
}

// best puts first those with most offspring, and among equals the later born.
func best(candidates []Specimen) []Specimen {
	slices.SortFunc(candidates, func(a, b Specimen) int {
		return cmp.Or(cmp.Compare(b.Offspring, a.Offspring), cmp.Compare(b.ID, a.ID))
	})
	return candidates[:min(len(candidates), championCount)]
}
