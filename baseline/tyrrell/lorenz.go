package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// The forces that section 9.3.2 of the thesis states.
const (
	reservoirCeiling                     = 200
	foodTap, foodDrain                   = 2.2, 30
	panHere, panSeen, panRecalled        = 10, 5, 3
	bystanderHerePan, bystanderSeenPan   = 260, 240
	matingTap                            = 0.65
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
	unwellTap    = 0.18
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
	basic.Walker
	reservoirs, forces basic.Strengths
}

// NewLorenz makes the model with its reservoirs empty.
func NewLorenz(seed uint64) world.Mind { return &lorenz{Walker: basic.NewWalker(seed)} }

func (l *lorenz) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	if !s.Night() {
		l.fill(s)
	}
	l.forces = scalePans(s)
	for each, water := range l.reservoirs {
		l.forces[each] += water
	}
	action := l.Respond(s, l.forces.Winner())
	l.drain(action)
	return action
}

// fill runs the taps. A need that has passed empties its reservoir.
func (l *lorenz) fill(s basic.Stimuli) {
	unwell := basic.Mul(unwellTap, s.Unwell())
	tap := func(each basic.System, gain, need, extra float32) {
		l.reservoirs[each] = basic.Mul(basic.When(need > 0), min(reservoirCeiling, l.reservoirs[each]+basic.Mul(gain, need)+extra))
	}
	tap(basic.GetFood, foodTap, s.Hunger(), unwell)
	tap(basic.GetWater, waterTap, s.Thirst(), unwell)
	tap(basic.KeepClean, dirtTap, s.Dirt(), unwell)
	tap(basic.KeepCool, comfortTap, s.Heat(), 0)
	tap(basic.KeepWarm, comfortTap, s.Cold(), 0)
	tap(basic.Scan, scanTap, s.ScanDue(), 0)
	tap(basic.StayNearCover, coverTap, s.Of(world.CoverDistance), 0)
	tap(basic.KeepBearings, varianceTap, basic.Excess(s.Of(world.Variance), sureOfPlace), 0)
	tap(basic.Reproduce, matingTap, 1, 0)
}

func scalePans(s basic.Stimuli) basic.Strengths {
	source := func(here float32, seen, recalled basic.Bearing) float32 {
		return basic.Mul(panHere, here) + basic.Mul(panSeen, seen.Level) + basic.Mul(panRecalled, recalled.Level)
	}
	// A level falls by only a third a square, so nearness is weighed twice over.
	looming := func(f world.Field) float32 { return basic.Mul(s.Peak(f).Level, s.Peak(f).Level) }
	_, meal := s.BestFood()
	return basic.Strengths{
		basic.AvoidGroundPredators: basic.Mul(predatorPan, max(s.Here(world.GroundPredator), looming(world.GroundPredator))),
		basic.AvoidAirPredators:    basic.Mul(predatorPan, max(s.Here(world.AirPredator), looming(world.AirPredator))),
		basic.AvoidHazards:         basic.Mul(hazardPan, basic.When(s.Anywhere(world.Hazard) >= basic.Adjacent)),
		basic.AvoidBystanders:      basic.Mul(bystanderHerePan, s.Here(world.Bystander)) + basic.Mul(bystanderSeenPan, basic.When(s.Peak(world.Bystander).Level >= basic.Adjacent)),
		basic.AvoidEdges:           basic.Mul(edgePan, basic.When(s.Peak(world.Edge).Level >= basic.Adjacent)),

		basic.SleepInDen: basic.Mul(nightPan, basic.Excess(s.Of(world.Nightfall), nightPanFrom)),
		basic.GetWater:   basic.Mul(basic.When(s.Thirst() > 0), source(s.Here(world.Water), s.Peak(world.Water), s.Peak(world.RecalledWater))),
		basic.GetFood:    basic.Mul(basic.When(s.Hunger() > 0), source(meal, s.SeenFood(), s.RecalledFood())),
		basic.Reproduce:  max(basic.Mul(courtedPan, s.Of(world.Courted)), basic.Mul(mateHerePan, s.Here(world.Partner)), basic.Mul(mateSeenPan, s.Peak(world.Partner).Level)),
	}
}

// drain lets water out for a consummatory action. The valves of eating,
// drinking and cleaning are sticky: one act lowers the level but leaves some.
func (l *lorenz) drain(action world.Action) {
	lower := func(each basic.System, by float32) { l.reservoirs[each] = max(0, l.reservoirs[each]-by) }
	switch kind, _, _ := action.Split(); kind {
	case world.EatFruit, world.EatCereal, world.Pounce:
		lower(basic.GetFood, foodDrain)
	case world.Drink:
		lower(basic.GetWater, waterDrain)
	case world.Clean:
		lower(basic.KeepClean, dirtDrain)
	case world.Look, world.LookAround:
		lower(basic.Scan, reservoirCeiling)
	case world.Mate:
		lower(basic.Reproduce, reservoirCeiling)
	}
}

func (l *lorenz) Activations(into []mechanism.Activation) []mechanism.Activation {
	return l.forces.Activations(into, l.forces.Winner())
}
