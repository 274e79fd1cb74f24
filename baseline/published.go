package baseline

import (
	"slices"
	"strings"
)

// ThesisLives is about how many lives stand behind each of the thesis's figures.
const ThesisLives = 1650

var (
	thesisWorlds = []string{"standard", "perception", "navigation", "motor"}
	// Table 10.2 of the thesis, with section 11.1's rigid and naive hierarchies.
	thesisMeans = map[string][4]float64{
		"free-flow":       {8.09, 3.61, 8.16, 13.38},
		"hds":             {6.69, 3.48, 6.48, 7.79},
		"drives":          {6.44, 3.29, 6.41, 8.78},
		"lorenz":          {2.39, 1.40, 2.48, 4.58},
		"maes":            {0.16, 0.22, 0.18, 0.43},
		"free-flow-naive": {0, 0, 0, 0},
	}
)

// ThesisWorlds names the four worlds that Tyrrell scored his mechanisms in.
func ThesisWorlds() []string { return slices.Clone(thesisWorlds) }

// Published returns Tyrrell's mean matings for a baseline in a world, if he gave one.
func Published(mind, world string) (mean float64, given bool) {
	means, given := thesisMeans[strings.ToLower(mind)]
	column := slices.Index(thesisWorlds, strings.ToLower(world))
	if !given || column < 0 {
		return 0, false
	}
	return means[column], true
}
