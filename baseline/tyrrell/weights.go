package tyrrell

import "slices"

// Weights is every number in the free-flow hierarchy, as a flat table that an
// optimiser can vary.
type Weights []float32

// DefaultWeights returns a copy of the weights that free-flow and hds use.
func DefaultWeights() Weights { return slices.Clone(defaultWeights) }

var (
	defaultWeights Weights
	weightNames    []string
)

// A weight is a place in Weights.
type weight uint8

func newWeight(name string, value float32) weight {
	defaultWeights, weightNames = append(defaultWeights, value), append(weightNames, name)
	return weight(len(defaultWeights) - 1)
}

// A penalty is the sum of an appetitive node's temporal and uncertainty
// penalties, which only ever act together. The thesis's own weights were in
// figures that the scanned text lacks; these are tuned in the frozen standard world.
var (
	// The share of all but the strongest preference that counts: α/(1+α) and β/(1+β).
	blendFor     = newWeight("blend.for", 0.094)
	blendAgainst = newWeight("blend.against", 0.13)
	// The share of a preference for a direction that goes to those beside it.
	flank = newWeight("flank", 0.46)

	foodWeights = forageWeights{
		deficit:    newWeight("food.deficit", 1.7),
		unwell:     newWeight("food.ailing", 0.11),
		consume:    newWeight("food.consume", 2.4),
		seen:       newWeight("food.seen-penalty", 0.086),
		recalled:   newWeight("food.recalled-penalty", 0.22),
		exploring:  newWeight("food.explore-penalty", 0.69),
		saveEnergy: newWeight("food.thrift", 0.049),
	}
	waterWeights = forageWeights{
		deficit:    newWeight("water.deficit", 1.6),
		unwell:     newWeight("water.ailing", 0.087),
		consume:    newWeight("water.consume", 2.8),
		seen:       newWeight("water.seen-penalty", 0.084),
		recalled:   newWeight("water.recalled-penalty", 0.21),
		exploring:  newWeight("water.explore-penalty", 0.85),
		saveEnergy: newWeight("water.thrift", 0.039),
	}

	cleanDirt    = newWeight("clean.dirt", 2.0)
	cleanUnwell  = newWeight("clean.ailing", 1.0)
	cleanPenalty = newWeight("clean.leave-penalty", 0.21)

	coolHeat       = newWeight("cool.heat", 3.1)
	warmCold       = newWeight("warm.cold", 3.0)
	comfortPenalty = newWeight("comfort.approach-penalty", 0.12)
	comfortEffort  = newWeight("comfort.effort", 0.052)

	hazardWeights = obstacleWeights{
		leave:    newWeight("hazard.leave", 0.59),
		retreat:  newWeight("hazard.retreat", 0.095),
		adjacent: newWeight("hazard.adjacent", 4.2),
		twoOff:   newWeight("hazard.two-off", 0.11),
	}
	bystanderWeights = obstacleWeights{
		leave:    newWeight("bystander.leave", 2.4),
		retreat:  newWeight("bystander.retreat", 0.23),
		adjacent: newWeight("bystander.adjacent", 3.1),
		twoOff:   newWeight("bystander.two-off", 0.11),
	}
	edgeAdjacent = newWeight("edge.adjacent", 1.2)
	edgeRetreat  = newWeight("edge.retreat", 0.055)

	groundWeights = predatorWeights{
		freeze:   newWeight("ground-predator.freeze", 1.2),
		hiding:   newWeight("ground-predator.hide-penalty", 0.3),
		run:      newWeight("ground-predator.run", 0.68),
		leave:    newWeight("ground-predator.leave", 0.52),
		keepAway: newWeight("ground-predator.keep-away", 0.51),
	}
	airWeights = predatorWeights{
		freeze:   newWeight("air-predator.freeze", 1.2),
		hiding:   newWeight("air-predator.hide-penalty", 0.32),
		run:      newWeight("air-predator.run", 0.65),
		leave:    newWeight("air-predator.leave", 0.56),
		keepAway: newWeight("air-predator.keep-away", 0.62),
	}

	matingMotive         = newWeight("reproduce.motive", 1.6)
	courtShare           = newWeight("reproduce.court", 0.66)
	pursuitPenalty       = newWeight("reproduce.approach-penalty", 0.35)
	matingExplorePenalty = newWeight("reproduce.explore-penalty", 1.7) // above the motive: waiting pays better

	sleepNight   = newWeight("sleep.night", 1.6)
	sleepEvening = newWeight("sleep.evening", 0.43)
	sleepFar     = newWeight("sleep.distance", 2.0)
	sleepPenalty = newWeight("sleep.approach-penalty", 0.098)

	lostVariance = newWeight("bearings.variance", 0.55)
	lostPenalty  = newWeight("bearings.approach-penalty", 0.093)
	lostStayPut  = newWeight("bearings.do-not-explore", 0.13)

	scanTime   = newWeight("scan.due", 0.93)
	scanAlarm  = newWeight("scan.alarm", 0.3)
	scanToward = newWeight("scan.toward", 0.87)

	coverFar     = newWeight("cover.distance", 0.64)
	coverPenalty = newWeight("cover.den-penalty", 0.22)
)

type forageWeights struct{ deficit, unwell, consume, seen, recalled, exploring, saveEnergy weight }

type obstacleWeights struct{ leave, retreat, adjacent, twoOff weight }

type predatorWeights struct{ freeze, hiding, run, leave, keepAway weight }
