package world

import "savannah/world/internal/fixed"

// plains is the savannah with an ecology. The thesis has no such place, so every
// figure here and in its foodWeb is ours.
type plains struct{ savannah }

// onPlains leaves the hunting to the creatures.
func onPlains(s *Settings) {
	s.Habitat, s.Room, s.Resources.Prey = "plains", 12, 0.2
	s.Life.GrowthSteps, s.Life.GrowthCost, s.Life.EggCost = 700, 0.8, 0.45
	s.Life.GestationSteps, s.Life.IncubationSteps = 80, 50
	s.Dangers.GroundPredators, s.Dangers.AirPredators, s.Dangers.Bystanders, s.Dangers.Hazards = 0, 0, 0, 0.25
}

// A plant holds four times the food that it does in the savannah, but the founder digests under
// a third of it. A meal feels hollow to a gut that gets under a sixth of a plant, or a twelfth of meat.
var (
	cropping = helping{unit: One, gain: 4.1 * One, fullMeal: fullMeal, richMeal: 0.13 * One, fullDrink: fullDrink, faintest: 1, stopsFull: true}
	tearing  = helping{unit: One, gain: mostEnergy * One, fullMeal: 6 * meatBite, richMeal: meatBite, fullDrink: fullDrink, faintest: 1, stopsFull: true}
	snapping = helping{unit: One, gain: 2 * One, fullMeal: 5 * fullMeal, richMeal: fullMeal, fullDrink: fullDrink, faintest: 1, stopsFull: true}

	// balanced is in the proportions that a body burns, so that any one food is a whole diet.
	balanced = Stores{0.347 * One, 0.435 * One, 0.218 * One}

	plainsFruit = food{
		action: EatFruit, source: FromFruit, growsOn: FruitTree, bite: fullMeal, solid: One, yield: balanced, helping: &cropping,
		worth: fixed.Range(0.5*One, 0.9*One), regrowth: 0.3 * One / DaySteps,
	}
	plainsCereal = food{
		action: EatCereal, source: FromCereal, growsOn: CerealPatch, bite: 0.2 * One, solid: One, yield: balanced, helping: &cropping,
		worth: fixed.Range(0.25*One, 0.5*One), regrowth: 0.25 * One / DaySteps,
	}
	plainsPrey = food{action: Pounce, source: FromPrey, animal: markPrey, bite: bestPrey, solid: One, yield: balanced, helping: &snapping}
	carrion    = food{action: Pounce, source: FromCarrion, item: markCarrion, bite: meatBite, torn: true, solid: One, yield: balanced, helping: &tearing}
	ownKill    = food{action: Pounce, source: FromKills, item: markCarrion, bite: meatBite, torn: true, solid: One, yield: balanced, helping: &tearing}

	plainsFoods = []food{plainsFruit.loose(markFruit), plainsCereal.loose(markCereal), water, plainsFruit, plainsCereal, carrion, plainsPrey}
)

const (
	meatBite   = 0.02 * One // of the largest carcass
	plainsBurn = 0.55 * One // of the savannah's

	seasonSteps     = 6 * DaySteps // of the wet season, and of the dry
	wettest, driest = 1.25 * One, 0.75 * One
	unripeHarm      = 0.1 * One    // health that a meal of the poisonous colour costs
	poisonSteps     = 5 * DaySteps // from one change of a poisonous colour to the next
)

func (p plains) nature(s *Settings) nature {
	n := p.savannah.nature(s)
	n.foods, n.ecology, n.burn = plainsFoods, foodWeb{}, plainsBurn
	return n
}

// palette always has one colour of fruit and one of cereal that poison, and they change in turn.
func (plains) palette(s *Settings, random *Stream) palette {
	return palette{
		colours: []Colour{Red, Orange, Purple, Yellow, Blue, Green}, poisonous: fixed.Pick(s.Dangers.Toxins > 0, 2, 0),
		firstChange: Time(random.Between(1, poisonSteps)), period: poisonSteps,
		harm: fixed.From(s.Dangers.Toxins).Times(unripeHarm),
	}
}

func (plains) changeLand(w *World) {
	if w.now.OfDay() == 0 {
		w.weather.dawn()
	}
}

// shapeSky lets water and cereal swell and dwindle, from the height of the wet season at the start.
func (p plains) shapeSky(w *World) {
	p.savannah.shapeSky(w)
	wetness := Fixed(fixed.Abs(w.now%(2*seasonSteps)-seasonSteps) * One / seasonSteps)
	w.sky.lushness = w.sky.lushness.Times(fixed.Range(driest, wettest).At(wetness))
}
