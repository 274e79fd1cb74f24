package baseline

import "slices"

// Weights is every number in the free-flow hierarchy, as a flat table that an
// optimiser can vary. WeightNames gives the meaning of each place.
type Weights []float32

// DefaultWeights returns a copy of the weights that free-flow and hds use.
func DefaultWeights() Weights { return slices.Clone(defaultWeights) }

// WeightNames returns the name of each weight, such as "food.hunger".
func WeightNames() []string { return slices.Clone(weightNames) }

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
// figures that our copy lacks; these are tuned in the frozen standard world.
var (
	// The share of all but the strongest preference that counts: α/(1+α) and β/(1+β).
	blendFor     = newWeight("blend.for", 0.1)
	blendAgainst = newWeight("blend.against", 0.1)
	// The share of a preference for a direction that goes to those beside it.
	flank = newWeight("flank", 0.6)

	foodWeights = forageWeights{
		deficit:   newWeight("food.deficit", 2),
		ailing:    newWeight("food.ailing", 0.1),
		consume:   newWeight("food.consume", 2),
		seen:      newWeight("food.seen-penalty", 0.1),
		recalled:  newWeight("food.recalled-penalty", 0.2),
		exploring: newWeight("food.explore-penalty", 0.8),
		thrift:    newWeight("food.thrift", 0.05),
	}
	waterWeights = forageWeights{
		deficit:   newWeight("water.deficit", 2),
		ailing:    newWeight("water.ailing", 0.1),
		consume:   newWeight("water.consume", 2),
		seen:      newWeight("water.seen-penalty", 0.1),
		recalled:  newWeight("water.recalled-penalty", 0.2),
		exploring: newWeight("water.explore-penalty", 0.8),
		thrift:    newWeight("water.thrift", 0.05),
	}

	cleanDirt    = newWeight("clean.dirt", 2)
	cleanAiling  = newWeight("clean.ailing", 1)
	cleanPenalty = newWeight("clean.leave-penalty", 0.2)

	coolHeat       = newWeight("cool.heat", 3)
	warmCold       = newWeight("warm.cold", 3)
	comfortPenalty = newWeight("comfort.approach-penalty", 0.1)
	comfortEffort  = newWeight("comfort.effort", 0.05)

	hazardWeights = obstacleWeights{
		leave:    newWeight("hazard.leave", 0.5),
		retreat:  newWeight("hazard.retreat", 0.1),
		adjacent: newWeight("hazard.adjacent", 4),
		twoOff:   newWeight("hazard.two-off", 0.1),
	}
	bystanderWeights = obstacleWeights{
		leave:    newWeight("bystander.leave", 2),
		retreat:  newWeight("bystander.retreat", 0.4),
		adjacent: newWeight("bystander.adjacent", 3),
		twoOff:   newWeight("bystander.two-off", 0.1),
	}
	edgeAdjacent = newWeight("edge.adjacent", 1)
	edgeRetreat  = newWeight("edge.retreat", 0.05)

	groundWeights = predatorWeights{
		freeze:   newWeight("ground-predator.freeze", 1.1),
		hiding:   newWeight("ground-predator.hide-penalty", 0.3),
		run:      newWeight("ground-predator.run", 0.8),
		leave:    newWeight("ground-predator.leave", 0.8),
		keepAway: newWeight("ground-predator.keep-away", 0.6),
	}
	airWeights = predatorWeights{
		freeze:   newWeight("air-predator.freeze", 1.1),
		hiding:   newWeight("air-predator.hide-penalty", 0.3),
		run:      newWeight("air-predator.run", 0.8),
		leave:    newWeight("air-predator.leave", 0.8),
		keepAway: newWeight("air-predator.keep-away", 0.6),
	}

	lust            = newWeight("reproduce.motive", 1.5)
	courtShare      = newWeight("reproduce.court", 0.9)
	pursuitPenalty  = newWeight("reproduce.approach-penalty", 0.3)
	lustExploration = newWeight("reproduce.explore-penalty", 1.2)

	sleepNight   = newWeight("sleep.night", 2.5)
	sleepEvening = newWeight("sleep.evening", 0.35)
	sleepFar     = newWeight("sleep.distance", 2)
	sleepPenalty = newWeight("sleep.approach-penalty", 0.1)

	lostVariance = newWeight("bearings.variance", 0.6)
	lostPenalty  = newWeight("bearings.approach-penalty", 0.1)
	lostStayPut  = newWeight("bearings.do-not-explore", 0.1)

	scanTime   = newWeight("scan.due", 0.7)
	scanAlarm  = newWeight("scan.alarm", 0.3)
	scanToward = newWeight("scan.toward", 1.1)

	coverFar     = newWeight("cover.distance", 0.6)
	coverPenalty = newWeight("cover.den-penalty", 0.2)
)

type forageWeights struct{ deficit, ailing, consume, seen, recalled, exploring, thrift weight }

type obstacleWeights struct{ leave, retreat, adjacent, twoOff weight }

type predatorWeights struct{ freeze, hiding, run, leave, keepAway weight }
