package watch

import (
	"slices"

	"savannah/world"
)

// ending is a creature as it died.
type ending struct {
	*world.Body
	cause world.Cause
	eggs  int // that it mothered or fathered
}

// lifelong is a measure of a whole life.
type lifelong struct {
	words
	fate bool // it is how the life turned out, and not how it was lived
	of   func(*ending) tally
}

// eggsLaid is where the count of eggs is in lifelongs.
const eggsLaid = 0

var lifelongs = []lifelong{
	eggsLaid: {words{"have {far }more young", "have {far }fewer young", "eggs in a life", Number, 0.3}, true,
		func(e *ending) tally { return tally{float64(e.eggs), 1} }},
	{words{"live {far }longer", "die {far }younger", "days of life", Number, 0.3}, true,
		func(e *ending) tally { return tally{float64(e.Age) / world.DaySteps, 1} }},

	livingOn("fruit", world.FromFruit), livingOn("cereal", world.FromCereal), livingOn("small prey", world.FromPrey),
	livingOn("creatures that they kill", world.FromKills), livingOn("carrion", world.FromCarrion),

	dyingOf("starve", world.ByStarvation), dyingOf("die of thirst", world.ByThirst), dyingOf("die of cold", world.ByCold),
	dyingOf("die of heat", world.ByHeat), dyingOf("die of poison", world.ByPoison), dyingOf("die of overeating", world.ByVomiting),
	dyingOf("fall to predators", world.ByGroundPredator, world.ByAirPredator), dyingOf("fall to other creatures", world.ByCreature),
	dyingOf("die by accident", world.ByHazard, world.ByBystander, world.ByEdge), dyingOf("die of exhaustion", world.ByExhaustion),
}

// livingOn has no words for less of a food, since that is more of another.
func livingOn(food string, source world.FoodSource) lifelong {
	return lifelong{words{"live {far }more on " + food, "", "of their food", Share, 0.1}, false, func(e *ending) tally {
		t := tally{total: e.Meals[source].Float()}
		for _, meal := range e.Meals {
			t.occasions += meal.Float()
		}
		return t
	}}
}

func dyingOf(verb string, causes ...world.Cause) lifelong {
	return lifelong{shares(verb+" {far }more often", verb+" {far }less often", "of them end that way"), true,
		func(e *ending) tally { return tally{is(slices.Contains(causes, e.cause)), 1} }}
}
