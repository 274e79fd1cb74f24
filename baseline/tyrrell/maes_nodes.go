package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// A fact is a proposition of Maes's network; facts is a set of them.
type facts uint64

const (
	cerealHere facts = 1 << iota
	fruitHere
	preyHere
	foodSeen
	foodRecalled
	waterHere
	waterSeen
	waterRecalled
	shadeOrShelterHere
	shelterHere
	shelterSeen
	shadeSeen
	groundPredatorGlimpsed
	groundPredatorSeen
	airPredatorGlimpsed
	airPredatorSeen
	predatorSeen
	hazardSeen
	bystanderSeen
	edgeSeen
	mateInView
	mateInSquare
	mateCourted
	denHere
	denNotHere
	denSeen
	denRecalled
	sunsetOrNight

	// The goals. No node needs one to be true, so none is sensed.
	foodOK
	waterOK
	healthOK
	notTooHot
	notTooCold
	scanned
	noPredatorSinceScan
	noGroundPredator
	noAirPredator
	noHazard
	noBystander
	noEdge
	justMated
	asleepInDen
	varianceOK
	groomed
	closeToCover

	factCount = iota
)

// A behaviour is one node of the network.
type behaviour struct {
	name                 string
	needs, adds, deletes facts
	act                  func(w basic.Walker, s basic.Stimuli) world.Action
}

// behaviours are the nodes of tables 9.1 to 9.3 in the thesis.
var behaviours = [...]behaviour{
	{"eat cereal", cerealHere, foodOK | healthOK, 0, basic.Always(world.EatCereal)},
	{"eat fruit", fruitHere, foodOK | healthOK, 0, basic.Always(world.EatFruit)},
	{"pounce", preyHere | denNotHere, foodOK | healthOK, 0, basic.Always(world.Pounce)},
	{"approach seen food", foodSeen, cerealHere | fruitHere | preyHere, 0, moveToward(basic.Stimuli.SeenFood)},
	{"approach recalled food", foodRecalled, foodSeen, denHere, moveToward(basic.Stimuli.RecalledFood)},
	{"drink", waterHere, waterOK | healthOK, 0, basic.Always(world.Drink)},
	{"approach seen water", waterSeen, waterHere, 0, moveToward(basic.Strongest(world.Water))},
	{"approach recalled water", waterRecalled, waterSeen, denHere, moveToward(basic.Strongest(world.RecalledWater))},
	{"rest", shadeOrShelterHere, notTooHot | notTooCold, 0, basic.Always(world.Rest)},
	{"approach shelter", shelterSeen, shelterHere | shadeOrShelterHere, 0, moveToward(basic.Strongest(world.Shelter))},
	{"approach shade", shadeSeen, shadeOrShelterHere, 0, moveToward(basic.Strongest(world.Shade))},
	{"look at ground predator", groundPredatorGlimpsed, scanned | noPredatorSinceScan, 0, lookAt(world.GroundPredator)},
	{"freeze", predatorSeen | shelterHere, noGroundPredator | noAirPredator, 0, basic.Always(world.Freeze)},
	{"run from ground predator", groundPredatorSeen, noGroundPredator, 0, flee(world.GroundPredator)},
	{"look at air predator", airPredatorGlimpsed, scanned | noPredatorSinceScan, 0, lookAt(world.AirPredator)},
	{"run from air predator", airPredatorSeen, noAirPredator, 0, flee(world.AirPredator)},
	{"avoid hazard", hazardSeen, noHazard, 0, avoidObstacle(world.Hazard)},
	{"avoid bystander", bystanderSeen, noBystander, 0, avoidObstacle(world.Bystander)},
	{"approach mate", mateInView, mateInSquare, 0, moveToward(basic.Strongest(world.Partner))},
	{"court", mateInSquare | denNotHere, mateCourted, 0, basic.Always(world.Court)},
	{"mate", mateCourted | denNotHere, justMated, 0, basic.Always(world.Mate)},
	{"sleep", denHere | sunsetOrNight, asleepInDen, 0, basic.Always(world.Sleep)},
	{"approach seen den", denSeen, denHere | varianceOK, denNotHere, basic.Walker.GoHome},
	{"approach recalled den", denRecalled, shelterSeen | shadeSeen | denHere | varianceOK, denNotHere, basic.Walker.GoHome},
	{"clean", denNotHere, groomed | healthOK, 0, basic.Always(world.Clean)},
	{"avoid edge", edgeSeen, noEdge, 0, avoidObstacle(world.Edge)},
	{"explore", 0, foodSeen | waterSeen | foodRecalled | waterRecalled | shelterSeen | shadeSeen | mateInView | denNotHere, denHere, basic.Walker.Explore},
	{"look around", 0, scanned | noPredatorSinceScan, 0, basic.Always(world.LookAround)},
	{"approach cover", shelterSeen, closeToCover, 0, moveToward(basic.Strongest(world.Shelter))},
}

func moveToward(toward func(basic.Stimuli) basic.Bearing) func(basic.Walker, basic.Stimuli) world.Action {
	return func(_ basic.Walker, s basic.Stimuli) world.Action { return toward(s).Approach() }
}

func lookAt(f world.Field) func(basic.Walker, basic.Stimuli) world.Action {
	return func(_ basic.Walker, s basic.Stimuli) world.Action { return world.Look.Toward(s.Peak(f).Direction) }
}

func avoidObstacle(f world.Field) func(basic.Walker, basic.Stimuli) world.Action {
	return func(w basic.Walker, s basic.Stimuli) world.Action { return w.Avoid(s, f) }
}

func flee(f world.Field) func(basic.Walker, basic.Stimuli) world.Action {
	return func(w basic.Walker, s basic.Stimuli) world.Action {
		return world.MoveFast.Toward(w.AwayFrom(s, s.Peak(f)))
	}
}
