package world

// sip measures food in mouthfuls. A full body takes no more, and comes to no harm.
var sip = helping{unit: sourceBite, gain: mouthful, fullMeal: One, fullDrink: One}

// inMouthfuls is the valley's form of a savannah food, with these shares of the
// most glucose and moisture that a mouthful can hold.
func (f food) inMouthfuls(glucose, moisture, regrowth Fixed) food {
	f.bite, f.helping, f.yield = sourceBite, &sip, Stores{One, One, One}
	f.solid, f.liquid, f.regrowth = glucose, moisture, regrowth
	return f
}

func valleyFoods(appleRate Fixed) []food {
	return []food{
		fruit.inMouthfuls(appleRate, appleRate, plantRegrowth),
		cereal.inMouthfuls(One, 0, plantRegrowth),
		water.inMouthfuls(0, One, waterRegrowth),
		water.inMouthfuls(0, One, plantRegrowth).hard(CactusPlant),
		fruit.loose(markFruit), cereal.loose(markCereal), prey,
	}
}
