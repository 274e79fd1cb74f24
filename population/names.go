package population

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"savannah/genome"
)

var (
	nameOpenings = strings.Fields("A Ba Be Bo Cha Da De Du E Fa Fe Ga Ha I Ja Ji Ka Ke Ki Ko La Le Lu Ma Me Mi Mo Na Ni No O Pa Pe Ra Ri Ru Sa Se Sha Su Ta Te Ti To U Wa Ya Za Ze Zu")
	nameMiddles  = strings.Fields("ba bi da di fi ka ki la le li lo ma mbe mi na nde ni ra ri ro sa si ta ti we ya zi")
	nameEndings  = map[genome.Sex][]string{
		genome.Male:   strings.Fields("bo du fu go jo ko ku lo mo mbo n ndo r ro ru so to vu zo"),
		genome.Female: strings.Fields("ba di fa ha ka la li ma mi na nda ni ra ri sha ta ya za zi"),
	}

	speciesMarks = strings.Fields("Amber Ashen Banded Bold Bronze Copper Crested Dappled Dusky Fleet Gentle Golden Hardy Ivory Lesser Nimble Ochre Pale Quiet Russet Sable Sandy Shy Silver Speckled Striped Swift Tawny Umber Wary Wiry")
	speciesWays  = strings.Fields("ambler basker browser courser dancer dasher drifter forager gleaner grazer loper nibbler pacer prancer prowler rambler ranger roamer rover runner scout seeker skipper springer strider tracker trotter wanderer watcher")
)

// CreatureName makes up a name. Names may recur; IDs never do.
func CreatureName(random *rand.Rand, sex genome.Sex) string {
	pick := func(parts []string) string { return parts[random.IntN(len(parts))] }
	name := pick(nameOpenings)
	if len(name) == 1 || random.IntN(4) > 0 {
		name += pick(nameMiddles)
	}
	return name + pick(nameEndings[sex])
}

// speciesName gives each species of a run a name of its own. The two lists'
// lengths are different primes, so stepping through both visits every pair.
func speciesName(seed uint64, id SpeciesID) string {
	marks, ways := uint64(len(speciesMarks)), uint64(len(speciesWays))
	n := uint64(id - 1)
	name := speciesMarks[(seed%marks+12*n)%marks] + " " + speciesWays[(seed%ways+11*n)%ways]
	if round := n / (marks * ways); round > 0 {
		name += " " + strconv.FormatUint(round+1, 10)
	}
	return name
}
