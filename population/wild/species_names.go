package wild

import (
	"strconv"
	"strings"

	"savannah/population"
)

var (
	speciesMarks = strings.Fields("Amber Ashen Banded Bold Bronze Copper Crested Dappled Dusky Fleet Gentle Golden Hardy Ivory Lesser Nimble Ochre Pale Quiet Russet Sable Sandy Shy Silver Speckled Striped Swift Tawny Umber Wary Wiry")
	speciesWays  = strings.Fields("ambler basker browser courser dancer dasher drifter forager gleaner grazer loper nibbler pacer prancer prowler rambler ranger roamer rover runner scout seeker skipper springer strider tracker trotter wanderer watcher")
)

// speciesName gives each species of a run a name of its own. The two lists'
// lengths are different primes, so stepping through both visits every pair.
func speciesName(seed uint64, id population.SpeciesID) string {
	marks, ways := uint64(len(speciesMarks)), uint64(len(speciesWays))
	n := uint64(id - 1)
	name := speciesMarks[(seed%marks+12*n)%marks] + " " + speciesWays[(seed%ways+11*n)%ways]
	if round := n / (marks * ways); round > 0 {
		name += " " + strconv.FormatUint(round+1, 10)
	}
	return name
}
