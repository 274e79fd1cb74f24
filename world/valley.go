package world

// Valley turns a world into that of Ho, Avila-García and Nehaniv (2005). The
// paper gives its places and its rules but no numbers, so every figure in this
// file is ours. None of them touches the savannah.
type Valley struct {
	Enabled     bool    `msgpack:"Enabled" toml:"enabled" comment:"the valley's land, seasons, body and sight in place of the savannah's"`
	AppleRate   float64 `msgpack:"AppleRate" toml:"apple-rate" comment:"moisture and glucose in a mouthful of apple, against one of water or of mushroom"`
	SeasonSteps int     `msgpack:"SeasonSteps" toml:"season-steps" comment:"length of summer, and of winter"`
	Burn        float64 `msgpack:"Burn" toml:"burn" comment:"multiple of the usual use of energy, glucose and moisture"`
}

var usualValley = Valley{AppleRate: 4.0 / 7, SeasonSteps: 2 * DaySteps, Burn: 1}

// inValley leaves out the savannah's animals and dangers, which the paper's world lacks.
func inValley(s *Settings) {
	s.Valley.Enabled, s.Dangers = true, Dangers{Weather: 1}
	s.Resources = Resources{Fruit: 1, Cereal: 1, Regrowth: 1}
}

// What one valley holds.
const (
	appleTrees = 3 // the paper's
	mushrooms  = 8
	cactuses   = 8
	stones     = 6
	boulders   = 14
)

// A shared valley has more food, since a lone one's would not feed a
// population, and milder weather, since a lineage must outlast its young.
const (
	squaresPerTree     = 40 // of oasis
	squaresPerMushroom = 6  // of the mountain's slopes
	sharedClimate      = 0.6
)

// The body. It burns glucose and moisture as the savannah's does carbohydrate
// and water, and energy as it does glucose.
const (
	mouthful     = 0.03 * One  // of moisture from water or cactus, or glucose from a mushroom
	caveRest     = 0.03 * One  // energy regained in a step
	climbing     = 3           // multiple of the usual energy that a move on the mountain takes
	acclimatises = 0.006 * One // share of the way to its surroundings that temperature goes in a step
	stoneSlips   = 0.125 * One // chance of laying the stone down after a mouthful of cactus
)

// Sources. A lone animal hardly dents one; they limit a population.
const (
	sourceBite    = 0.01 * One // of a source, for each mouthful
	plantRegrowth = 0.001 * One
	waterRegrowth = 0.1 * One
)
