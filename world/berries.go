package world

import (
	"slices"

	"savannah/world/internal/fixed"
)

// berries is the savannah with food whose colour tells whether it nourishes or
// poisons, and tells it differently in each life.
type berries struct{ savannah }

// These figures are calibrated on hand-built minds, and frozen: TestBerriesIsFrozen,
// in package baseline, fails if a lone life changes.
const (
	berryColours, poisonousColours = 3, 2

	// One that eats only the wholesome third finds half the plants of the standard
	// world, and one that will eat no plant cannot live on prey.
	berryPlants, berryPrey = 1.5, 0.25

	berryHarm                       = 0.2 * One // health that a poisonous meal costs
	berryPurge                      = 0.3 * One // of each store of food that is brought up, for each unit of harm
	soonestSickness, latestSickness = 10, 30    // steps after the meal

	earliestChange, latestChange = DaySteps, 3 * DaySteps
	sharedChangeSteps            = 3 * DaySteps
)

func amongBerries(s *Settings) {
	s.Habitat = "berries"
	s.Resources.Fruit, s.Resources.Cereal, s.Resources.Prey = berryPlants, berryPlants, berryPrey
}

// shareBerries gives a population as many wholesome plants as the standard world has, for
// that is what its map is sized by, and poison that a hatchling can outlive while it learns.
func shareBerries(s *Settings) {
	const plants, toxins = berryColours / ((berryColours - poisonousColours) * berryPlants), 0.3
	s.Resources.Fruit = min(plants*s.Resources.Fruit, MaxMultiple)
	s.Resources.Cereal = min(plants*s.Resources.Cereal, MaxMultiple)
	s.Dangers.Toxins *= toxins
}

// nature leaves no plant toxic of itself, so that only water can mislead.
func (b berries) nature(s *Settings) nature {
	n := b.savannah.nature(s)
	n.foods = slices.Clone(n.foods)
	for i := range n.foods {
		if f := &n.foods[i]; f.growsOn == FruitTree || f.growsOn == CerealPatch {
			f.toxic = 0
		}
	}
	return n
}

func (berries) palette(s *Settings, random *Stream) palette {
	colours := slices.Clone(everyColour.colours)
	for i := range berryColours {
		j := random.Between(i, len(colours)-1)
		colours[i], colours[j] = colours[j], colours[i]
	}
	return palette{
		colours: colours[:berryColours], poisonous: poisonousColours,
		firstChange: Time(random.Between(earliestChange, latestChange)),
		period:      fixed.Pick[Time](s.lone(), LifeSteps, sharedChangeSteps),
		harm:        fixed.From(s.Dangers.Toxins).Times(berryHarm),
	}
}
