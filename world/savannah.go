package world

import "savannah/world/internal/fixed"

// savannah is Tyrrell's habitat. Its figures are in thesis.go and calibrated.go.
type savannah struct{}

// gulp measures food as it is. Too much is vomited.
var gulp = helping{unit: One, gain: One, fullMeal: fullMeal, fullDrink: fullDrink, faintest: 1, surfeit: vomitDamage}

// savannahFoods has a cactus only so that one can be staged.
var savannahFoods = []food{fruit.loose(markFruit), cereal.loose(markCereal), water, fruit, cereal, prey, water.hard(CactusPlant)}

func (savannah) nature(*Settings) nature {
	return nature{
		foods: savannahFoods, pooled: [...]uint8{0, 1, 2, 3}, fullest: One, burn: One,
		soiling: soiling, ageing: One, warming: warming, feltRange: fixed.Range(0, One),
	}
}

func (savannah) survey(*grid) {}

func (savannah) palette(*Settings, *Stream) palette { return everyColour }

func (savannah) vision(w *World, reach int) vision { return newAllRound(w.rules.sight, &w.grid, reach) }

func (savannah) changeLand(w *World) {
	if w.now.OfDay() == 0 {
		w.weather.dawn()
		planter{w}.turnOverFruit()
	}
}

func (savannah) shapeSky(w *World) { w.sky.followDay(w.now, &w.weather, &w.rules) }

func (savannah) addSenses(*World, *body) {}

func (savannah) burden(b *body) (Fixed, Cause) { return b.sumOfBurdens() }

func (savannah) rateNeeds(b *body) {
	s := &b.Stores
	b.Wellbeing.add(4*s[0], 4*s[1], 4*s[2], 4*s[3], b.mildness(), 3*b.Cleanliness)
}
