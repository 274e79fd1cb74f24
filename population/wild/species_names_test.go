package wild

import (
	"testing"

	"savannah/population"
)

func TestSpeciesNamesNeverRecur(t *testing.T) {
	seen := map[string]bool{}
	for id := population.SpeciesID(1); id < 3000; id++ {
		name := speciesName(7, id)
		if seen[name] {
			t.Fatalf("species %d is also a %s", id, name)
		}
		seen[name] = true
	}
}
