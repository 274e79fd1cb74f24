package baseline

import "savannah/world"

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
	act                  func(w walker, s stimuli) world.Action
}

// behaviours are the nodes of tables 9.1 to 9.3 in the thesis.
var behaviours = [...]behaviour{
	{"eat cereal", cerealHere, foodOK | healthOK, 0, do(world.EatCereal)},
	{"eat fruit", fruitHere, foodOK | healthOK, 0, do(world.EatFruit)},
	{"pounce", preyHere | denNotHere, foodOK | healthOK, 0, do(world.Pounce)},
	{"approach seen food", foodSeen, cerealHere | fruitHere | preyHere, 0, head(stimuli.seenFood)},
	{"approach recalled food", foodRecalled, foodSeen, denHere, head(stimuli.recalledFood)},
	{"drink", waterHere, waterOK | healthOK, 0, do(world.Drink)},
	{"approach seen water", waterSeen, waterHere, 0, head(strongest(world.Water))},
	{"approach recalled water", waterRecalled, waterSeen, denHere, head(strongest(world.RecalledWater))},
	{"rest", shadeOrShelterHere, notTooHot | notTooCold, 0, do(world.Rest)},
	{"approach shelter", shelterSeen, shelterHere | shadeOrShelterHere, 0, head(strongest(world.Shelter))},
	{"approach shade", shadeSeen, shadeOrShelterHere, 0, head(strongest(world.Shade))},
	{"look at ground predator", groundPredatorGlimpsed, scanned | noPredatorSinceScan, 0, lookAt(world.GroundPredator)},
	{"freeze", predatorSeen | shelterHere, noGroundPredator | noAirPredator, 0, do(world.Freeze)},
	{"run from ground predator", groundPredatorSeen, noGroundPredator, 0, flee(world.GroundPredator)},
	{"look at air predator", airPredatorGlimpsed, scanned | noPredatorSinceScan, 0, lookAt(world.AirPredator)},
	{"run from air predator", airPredatorSeen, noAirPredator, 0, flee(world.AirPredator)},
	{"avoid hazard", hazardSeen, noHazard, 0, skirt(world.Hazard)},
	{"avoid bystander", bystanderSeen, noBystander, 0, skirt(world.Bystander)},
	{"approach mate", mateInView, mateInSquare, 0, head(strongest(world.Partner))},
	{"court", mateInSquare | denNotHere, mateCourted, 0, do(world.Court)},
	{"mate", mateCourted | denNotHere, justMated, 0, do(world.Mate)},
	{"sleep", denHere | sunsetOrNight, asleepInDen, 0, do(world.Sleep)},
	{"approach seen den", denSeen, denHere | varianceOK, denNotHere, walker.goHome},
	{"approach recalled den", denRecalled, shelterSeen | shadeSeen | denHere | varianceOK, denNotHere, walker.goHome},
	{"clean", denNotHere, groomed | healthOK, 0, do(world.Clean)},
	{"avoid edge", edgeSeen, noEdge, 0, skirt(world.Edge)},
	{"explore", 0, foodSeen | waterSeen | foodRecalled | waterRecalled | shelterSeen | shadeSeen | mateInView | denNotHere, denHere, walker.explore},
	{"look around", 0, scanned | noPredatorSinceScan, 0, do(world.LookAround)},
	{"approach cover", shelterSeen, closeToCover, 0, head(strongest(world.Shelter))},
}

func head(toward func(stimuli) bearing) func(walker, stimuli) world.Action {
	return func(_ walker, s stimuli) world.Action { return toward(s).approach() }
}

func lookAt(f world.Field) func(walker, stimuli) world.Action {
	return func(_ walker, s stimuli) world.Action { return world.Look.Toward(s.peak(f).direction) }
}

func skirt(f world.Field) func(walker, stimuli) world.Action {
	return func(w walker, s stimuli) world.Action { return w.avoid(s, f) }
}

func flee(f world.Field) func(walker, stimuli) world.Action {
	return func(w walker, s stimuli) world.Action { return world.MoveFast.Toward(w.awayFrom(s, s.peak(f))) }
}
