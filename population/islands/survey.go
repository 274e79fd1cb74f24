package islands

import (
	"maps"

	"savannah/population"
	"savannah/population/wild"
)

// Survey describes the living species of all the islands together.
func (r *Run) Survey() (all population.Survey, err error) {
	surveys, err := askEach(r, func(w *wild.Run) []population.Survey { return []population.Survey{w.Survey()} })
	all.Species = map[population.SpeciesID]population.Species{}
	for _, one := range surveys {
		maps.Copy(all.Species, one.Species)
		for _, count := range one.Headcounts {
			all.Headcounts.Add(count)
		}
		all.Matings, all.Crossings = all.Matings+one.Matings, all.Crossings+one.Crossings
	}
	return all, err
}
