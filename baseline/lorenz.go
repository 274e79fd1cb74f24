package baseline

import "savannah/world"

// The forces that section 9.3.2 of the thesis states.
const (
	reservoirCeiling                     = 200
	foodTap, foodDrain                   = 2.2, 30
	panHere, panSeen, panRecalled        = 10, 5, 3
	bystanderHerePan, bystanderSeenPan   = 260, 240
	lustTap                              = 0.65
	courtedPan, mateHerePan, mateSeenPan = 100, 90, 50
	varianceTap                          = 4.0
	sureOfPlace                          = 0.005
)

// The tuned forces.
const (
	waterTap     = 2.7
	waterDrain   = 7.2
	dirtTap      = 1.8
	dirtDrain    = 12.0
	comfortTap   = 22.0
	scanTap      = 56.0
	coverTap     = 2.6
	ailingTap    = 0.18
	predatorPan  = 730.0
	hazardPan    = 320.0
	edgePan      = 21.0
	nightPan     = 290.0
	nightPanFrom = 0.26 // the Nightfall at which night starts to weigh
)

// lorenz is the psycho-hydraulic model, in the thesis's third version. Needs
// drip into a reservoir for each system, external stimuli weigh on a scale pan,
// and the system with the greatest sum of the two forces acts alone.
type lorenz struct {
	walker
	reservoirs, forces strengths
}

func (l *lorenz) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	if !s.night() {
		l.fill(s)
	}
	l.forces = scalePans(s)
	for each, water := range l.reservoirs {
		l.forces[each] += water
	}
	action := l.respond(s, l.forces.winner())
	l.drain(action)
	return action
}

// fill runs the taps. A need that has passed empties its reservoir.
func (l *lorenz) fill(s stimuli) {
	ailing := mul(ailingTap, s.ailing())
	tap := func(each system, gain, need, extra float32) {
		l.reservoirs[each] = mul(when(need > 0), min(reservoirCeiling, l.reservoirs[each]+mul(gain, need)+extra))
	}
	tap(getFood, foodTap, s.hunger(), ailing)
	tap(getWater, waterTap, s.thirst(), ailing)
	tap(keepClean, dirtTap, s.dirt(), ailing)
	tap(keepCool, comfortTap, s.heat(), 0)
	tap(keepWarm, comfortTap, s.cold(), 0)
	tap(scan, scanTap, s.scanDue(), 0)
	tap(stayNearCover, coverTap, s.of(world.CoverDistance), 0)
	tap(keepBearings, varianceTap, excess(s.of(world.Variance), sureOfPlace), 0)
	tap(reproduce, lustTap, 1, 0)
}

func scalePans(s stimuli) strengths {
	source := func(here float32, seen, recalled bearing) float32 {
		return mul(panHere, here) + mul(panSeen, seen.level) + mul(panRecalled, recalled.level)
	}
	// A level falls by only a third a square, so nearness is weighed twice over.
	looming := func(f world.Field) float32 { return mul(s.peak(f).level, s.peak(f).level) }
	_, meal := s.meal()
	return strengths{
		avoidGroundPredators: mul(predatorPan, max(s.here(world.GroundPredator), looming(world.GroundPredator))),
		avoidAirPredators:    mul(predatorPan, max(s.here(world.AirPredator), looming(world.AirPredator))),
		avoidHazards:         mul(hazardPan, when(s.anywhere(world.Hazard) >= adjacent)),
		avoidBystanders:      mul(bystanderHerePan, s.here(world.Bystander)) + mul(bystanderSeenPan, when(s.peak(world.Bystander).level >= adjacent)),
		avoidEdges:           mul(edgePan, when(s.peak(world.Edge).level >= adjacent)),

		sleepInDen: mul(nightPan, excess(s.of(world.Nightfall), nightPanFrom)),
		getWater:   mul(when(s.thirst() > 0), source(s.here(world.Water), s.peak(world.Water), s.peak(world.RecalledWater))),
		getFood:    mul(when(s.hunger() > 0), source(meal, s.seenFood(), s.recalledFood())),
		reproduce:  max(mul(courtedPan, s.of(world.Courted)), mul(mateHerePan, s.here(world.Partner)), mul(mateSeenPan, s.peak(world.Partner).level)),
	}
}

// drain lets water out for a consummatory action. The valves of eating,
// drinking and cleaning are sticky: one act lowers the level but leaves some.
func (l *lorenz) drain(action world.Action) {
	lower := func(each system, by float32) { l.reservoirs[each] = max(0, l.reservoirs[each]-by) }
	switch kind, _, _ := action.Split(); kind {
	case world.EatFruit, world.EatCereal, world.Pounce:
		lower(getFood, foodDrain)
	case world.Drink:
		lower(getWater, waterDrain)
	case world.Clean:
		lower(keepClean, dirtDrain)
	case world.Look, world.LookAround:
		lower(scan, reservoirCeiling)
	case world.Mate:
		lower(reproduce, reservoirCeiling)
	}
}

func (l *lorenz) Activations(into []Activation) []Activation {
	return l.forces.activations(into, l.forces.winner())
}
