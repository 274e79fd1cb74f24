package baseline

import (
	"math/bits"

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
func sensed(s stimuli) (truths facts) {
	set := func(fact facts, holds bool) {
		if holds {
			truths |= fact
		}
	}
	ground, air := s.anywhere(world.GroundPredator), s.anywhere(world.AirPredator)
	set(cerealHere, s.here(world.Cereal) > worthEating)
	set(fruitHere, s.here(world.Fruit) > worthEating)
	set(preyHere, s.here(world.Prey) > worthEating)
	set(foodSeen, s.seenFood().level > worthFollowing)
	set(foodRecalled, s.recalledFood().level > worthFollowing)
	set(waterHere, atWater(s))
	set(waterSeen, s.peak(world.Water).level > worthFollowing)
	set(waterRecalled, s.peak(world.RecalledWater).level > worthFollowing)
	set(shadeOrShelterHere, sheltered(s))
	set(shelterHere, s.here(world.Shelter) > denseCover)
	set(shelterSeen, !s.absent(world.Shelter))
	set(shadeSeen, !s.absent(world.Shade))
	set(groundPredatorGlimpsed, ground > 0 && ground < withinTwo)
	set(groundPredatorSeen, ground >= withinTwo)
	set(airPredatorGlimpsed, air > 0 && air < withinTwo)
	set(airPredatorSeen, air >= withinTwo)
	set(predatorSeen, max(ground, air) >= withinTwo)
	set(hazardSeen, s.anywhere(world.Hazard) >= adjacent)
	set(bystanderSeen, s.anywhere(world.Bystander) >= adjacent)
	set(edgeSeen, s.peak(world.Edge).level >= adjacent)
	set(mateInView, s.peak(world.Partner).level >= withinThree)
	set(mateInSquare, s.here(world.Partner) > 0)
	set(mateCourted, s.courted())
	set(denHere, s.inDen())
	set(denNotHere, !s.inDen())
	set(denSeen, !s.absent(world.Den))
	set(denRecalled, !s.inDen())
	set(sunsetOrNight, s.of(world.Nightfall) > 0 && s.of(world.Darkness) > 0)
	return truths
}

// goals holds the strength of each goal, by the number of its fact.
type goals [factCount]float32

func (g *goals) read(s stimuli, truths facts) {
	set := func(goal facts, gain, need float32) { g[bits.TrailingZeros64(uint64(goal))] = mul(gain, need) }
	set(foodOK, foodGoal, s.hunger())
	set(waterOK, waterGoal, s.thirst())
	set(healthOK, healthGoal, s.ailing())
	set(notTooHot, comfortGoal, s.heat())
	set(notTooCold, comfortGoal, s.cold())
	set(scanned, scanGoal, s.scanDue())
	set(noPredatorSinceScan, alarmGoal, s.alarm())
	set(noGroundPredator, predatorGoal, when(truths&groundPredatorSeen != 0))
	set(noAirPredator, predatorGoal, when(truths&airPredatorSeen != 0))
	set(noHazard, hazardGoal, when(truths&hazardSeen != 0))
	set(noBystander, bystanderGoal, when(truths&bystanderSeen != 0))
	set(noEdge, edgeGoal, when(truths&edgeSeen != 0))
	set(justMated, matingGoal, 1)
	set(asleepInDen, sleepGoal, excess(s.of(world.Nightfall), sleepGoalFrom))
	set(varianceOK, varianceGoal, s.of(world.Variance))
	set(groomed, cleanGoal, s.dirt())
	set(closeToCover, coverGoal, s.of(world.CoverDistance))
}
