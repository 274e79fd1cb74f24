package baseline

import "savannah/world"

// The drive strengths that section 9.3.1 of the thesis states.
const (
	predatorNear, predatorFar = 0.99, 0.40
	hazardNear                = 0.98
	scanGain, alarmGain       = 0.90, 0.50
	scanCeiling               = 0.96
	needGain, needCeiling     = 0.95, 0.95
	ailingBonus               = 0.10
	sleepGain                 = 0.95
	lustBase, lustGain        = 0.30, 0.62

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

// driveStrengths is each system's motivation, from needs and opportunities together.
func driveStrengths(s stimuli) strengths {
	danger := func(f world.Field, near, urgent, far float32) float32 {
		if level := s.anywhere(f); level < near {
			return mul(far, level)
		}
		return urgent
	}
	// An opportunity adds to a need only in proportion to that need.
	need := func(gain, deficit, opportunity float32) float32 {
		return min(needCeiling, mul(gain, deficit+mul(deficit, opportunity))+mul(ailingBonus, s.ailing()))
	}
	_, meal := s.meal()
	shelter := s.anywhere(world.Shelter)
	return strengths{
		avoidGroundPredators: danger(world.GroundPredator, withinTwo, predatorNear, predatorFar),
		avoidAirPredators:    danger(world.AirPredator, withinTwo, predatorNear, predatorFar),
		avoidHazards:         danger(world.Hazard, adjacent, hazardNear, dangerFar),
		avoidBystanders:      mul(when(!s.inDen()), danger(world.Bystander, adjacent, bystanderNear, dangerFar)),
		avoidEdges:           danger(world.Edge, adjacent, edgeNear, 0),

		scan:          min(scanCeiling, mul(scanGain, s.scanDue())+mul(alarmGain, s.alarm())),
		sleepInDen:    mul(sleepGain, s.nearNight(eveningStart, eveningSpan)),
		keepBearings:  min(bearingsCeiling, mul(bearingsGain, s.of(world.Variance))),
		stayNearCover: mul(coverGain, s.of(world.CoverDistance)),

		getWater:  need(needGain, s.thirst(), max(s.anywhere(world.Water), s.peak(world.RecalledWater).level)),
		getFood:   need(hungerGain, s.hunger(), max(meal, s.seenFood().level, s.recalledFood().level)),
		keepCool:  need(comfortGain, s.heat(), shelter),
		keepWarm:  need(comfortGain, s.cold(), shelter),
		keepClean: need(dirtGain, s.dirt(), 0),
		reproduce: lustBase + mul(lustGain, max(s.of(world.Courted), mul(mateHere, s.here(world.Partner)), mul(mateSeen, s.peak(world.Partner).level))),
	}
}

// drives is simple motivational competition: the strongest system acts alone.
// It is the thesis's second version, with external stimuli in the strengths.
type drives struct {
	walker
	noise     float32 // deviation added to each strength, for figure 4.14
	strengths strengths
}

func newDrives(seed uint64, noise float32) world.Mind {
	return &drives{walker: newWalker(seed), noise: noise}
}

func (d *drives) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	d.strengths = driveStrengths(s)
	if d.noise > 0 {
		for i := range d.strengths {
			d.strengths[i] += mul(d.noise, d.gaussian())
		}
	}
	return d.respond(s, d.strengths.winner())
}

// gaussian sums twelve uniform draws, since rand.NormFloat64 differs between processors.
func (d *drives) gaussian() float32 {
	const draws, width, perWord = 12, 16, 4
	sum := 0
	for range draws / perWord {
		for word, i := d.Uint64(), 0; i < perWord; word, i = word>>width, i+1 {
			sum += int(uint16(word))
		}
	}
	return mul(float32(sum-draws/2<<width), 1.0/(1<<width))
}

func (d *drives) Activations(into []Activation) []Activation {
	return d.strengths.activations(into, d.strengths.winner())
}
