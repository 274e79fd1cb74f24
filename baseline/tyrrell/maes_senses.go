package tyrrell

import (
	"math/bits"

	"savannah/baseline/internal/basic"
	"savannah/world"
)

// The tuned strengths of the goals.
const (
	foodGoal      = 0.79
	waterGoal     = 1.5
	healthGoal    = 0.092
	comfortGoal   = 1.2
	scanGoal      = 1.3
	alarmGoal     = 0.3
	predatorGoal  = 11.0
	hazardGoal    = 9.9
	bystanderGoal = 4.9
	edgeGoal      = 0.27
	matingGoal    = 2.6
	sleepGoal     = 5.0
	sleepGoalFrom = 0.37 // the Nightfall at which it starts to grow
	varianceGoal  = 0.46
	cleanGoal     = 2.3
	coverGoal     = 0.29
)

// sensed reads the network's sensors, which are only true or false.
func sensed(s basic.Stimuli) (truths facts) {
	set := func(fact facts, holds bool) {
		if holds {
			truths |= fact
		}
	}
	ground, air := s.Anywhere(world.GroundPredator), s.Anywhere(world.AirPredator)
	set(cerealHere, s.Here(world.Cereal) > basic.WorthEating)
	set(fruitHere, s.Here(world.Fruit) > basic.WorthEating)
	set(preyHere, s.Here(world.Prey) > basic.WorthEating)
	set(foodSeen, s.SeenFood().Level > basic.WorthFollowing)
	set(foodRecalled, s.RecalledFood().Level > basic.WorthFollowing)
	set(waterHere, basic.AtWater(s))
	set(waterSeen, s.Peak(world.Water).Level > basic.WorthFollowing)
	set(waterRecalled, s.Peak(world.RecalledWater).Level > basic.WorthFollowing)
	set(shadeOrShelterHere, basic.Sheltered(s))
	set(shelterHere, s.Here(world.Shelter) > basic.DenseCover)
	set(shelterSeen, !s.Absent(world.Shelter))
	set(shadeSeen, !s.Absent(world.Shade))
	set(groundPredatorGlimpsed, ground > 0 && ground < basic.WithinTwo)
	set(groundPredatorSeen, ground >= basic.WithinTwo)
	set(airPredatorGlimpsed, air > 0 && air < basic.WithinTwo)
	set(airPredatorSeen, air >= basic.WithinTwo)
	set(predatorSeen, max(ground, air) >= basic.WithinTwo)
	set(hazardSeen, s.Anywhere(world.Hazard) >= basic.Adjacent)
	set(bystanderSeen, s.Anywhere(world.Bystander) >= basic.Adjacent)
	set(edgeSeen, s.Peak(world.Edge).Level >= basic.Adjacent)
	set(mateInView, s.Peak(world.Partner).Level >= basic.WithinThree)
	set(mateInSquare, s.Here(world.Partner) > 0)
	set(mateCourted, s.Courted())
	set(denHere, s.InDen())
	set(denNotHere, !s.InDen())
	set(denSeen, !s.Absent(world.Den))
	set(denRecalled, !s.InDen())
	set(sunsetOrNight, s.Of(world.Nightfall) > 0 && s.Of(world.Darkness) > 0)
	return truths
}

// goals holds the strength of each goal, by the number of its fact.
type goals [factCount]float32

func (g *goals) read(s basic.Stimuli, truths facts) {
	set := func(goal facts, gain, need float32) { g[bits.TrailingZeros64(uint64(goal))] = basic.Mul(gain, need) }
	set(foodOK, foodGoal, s.Hunger())
	set(waterOK, waterGoal, s.Thirst())
	set(healthOK, healthGoal, s.Unwell())
	set(notTooHot, comfortGoal, s.Heat())
	set(notTooCold, comfortGoal, s.Cold())
	set(scanned, scanGoal, s.ScanDue())
	set(noPredatorSinceScan, alarmGoal, s.Alarm())
	set(noGroundPredator, predatorGoal, basic.When(truths&groundPredatorSeen != 0))
	set(noAirPredator, predatorGoal, basic.When(truths&airPredatorSeen != 0))
	set(noHazard, hazardGoal, basic.When(truths&hazardSeen != 0))
	set(noBystander, bystanderGoal, basic.When(truths&bystanderSeen != 0))
	set(noEdge, edgeGoal, basic.When(truths&edgeSeen != 0))
	set(justMated, matingGoal, 1)
	set(asleepInDen, sleepGoal, basic.Excess(s.Of(world.Nightfall), sleepGoalFrom))
	set(varianceOK, varianceGoal, s.Of(world.Variance))
	set(groomed, cleanGoal, s.Dirt())
	set(closeToCover, coverGoal, s.Of(world.CoverDistance))
}
