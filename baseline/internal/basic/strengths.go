package basic

import "savannah/world"

// The drive strengths that section 9.3.1 of the thesis states.
const (
	predatorNear, predatorFar = 0.99, 0.40
	hazardNear                = 0.98
	scanGain, alarmGain       = 0.90, 0.50
	scanCeiling               = 0.96
	needGain, needCeiling     = 0.95, 0.95
	unwellBonus               = 0.10
	sleepGain                 = 0.95
	matingBase, matingGain    = 0.30, 0.62

	// The rest follow their pattern.
	bystanderNear = 0.97
	edgeNear      = 0.31
)

// The tuned drive strengths.
const (
	dangerFar       = 0.7
	eveningStart    = 0.35 // the Nightfall at which night begins to feel near
	eveningSpan     = 0.65
	bearingsGain    = 1.0
	bearingsCeiling = 0.6
	coverGain       = 0.6
	hungerGain      = 1.0
	comfortGain     = 1.0
	dirtGain        = 2.4
	mateHere        = 0.99 // the stimulus of a mate in the square; a courted one is 1
	mateSeen        = 0.97
)

// DriveStrengths is each system's motivation, from needs and opportunities together.
func DriveStrengths(s Stimuli) Strengths {
	danger := func(f world.Field, near, urgent, far float32) float32 {
		if level := s.Anywhere(f); level < near {
			return Mul(far, level)
		}
		return urgent
	}
	// An opportunity adds to a need only in proportion to that need.
	need := func(gain, deficit, opportunity float32) float32 {
		return min(needCeiling, Mul(gain, deficit+Mul(deficit, opportunity))+Mul(unwellBonus, s.Unwell()))
	}
	_, meal := s.BestFood()
	shelter := s.Anywhere(world.Shelter)
	return Strengths{
		AvoidGroundPredators: danger(world.GroundPredator, WithinTwo, predatorNear, predatorFar),
		AvoidAirPredators:    danger(world.AirPredator, WithinTwo, predatorNear, predatorFar),
		AvoidHazards:         danger(world.Hazard, Adjacent, hazardNear, dangerFar),
		AvoidBystanders:      Mul(When(!s.InDen()), danger(world.Bystander, Adjacent, bystanderNear, dangerFar)),
		AvoidEdges:           danger(world.Edge, Adjacent, edgeNear, 0),

		Scan:          min(scanCeiling, Mul(scanGain, s.ScanDue())+Mul(alarmGain, s.Alarm())),
		SleepInDen:    Mul(sleepGain, s.nearNight(eveningStart, eveningSpan)),
		KeepBearings:  min(bearingsCeiling, Mul(bearingsGain, s.Of(world.Variance))),
		StayNearCover: Mul(coverGain, s.Of(world.CoverDistance)),

		GetWater:  need(needGain, s.Thirst(), max(s.Anywhere(world.Water), s.Peak(world.RecalledWater).Level)),
		GetFood:   need(hungerGain, s.Hunger(), max(meal, s.SeenFood().Level, s.RecalledFood().Level)),
		KeepCool:  need(comfortGain, s.Heat(), shelter),
		KeepWarm:  need(comfortGain, s.Cold(), shelter),
		KeepClean: need(dirtGain, s.Dirt(), 0),
		Reproduce: matingBase + Mul(matingGain, max(s.Of(world.Courted), Mul(mateHere, s.Here(world.Partner)), Mul(mateSeen, s.Peak(world.Partner).Level))),
	}
}
