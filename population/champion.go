package population

import (
	"cmp"
	"slices"
)

// ChampionCount is the most champions that a run has.
const ChampionCount = 5

// Champions picks the champions among some creatures: first those with most offspring, and among equals the later born.
func Champions(candidates []Profile) []Profile {
	slices.SortFunc(candidates, func(a, b Profile) int {
		return cmp.Or(cmp.Compare(b.Offspring, a.Offspring), cmp.Compare(b.ID, a.ID))
	})
	return candidates[:min(len(candidates), ChampionCount)]
}
