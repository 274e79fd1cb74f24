package bryson

import (
	"savannah/baseline/internal/basic"
	"savannah/world"
)

// The tuned thresholds of the plan.
const (
	thirstTrigger  = 0.41
	thirstCritical = 0.88
	thirstSated    = 0.022
	thirstTopUp    = 0.11
	hungerTrigger  = 0.56
	hungerCritical = 0.7
	hungerSated    = 0.059
	hungerTopUp    = 0.18
	dirtTrigger    = 0.1
	dirtSated      = 0.057
	comfortTrigger = 0.3
	lostTrigger    = 0.63
	lostSated      = 0.17
	bedtime        = 0.8  // the Nightfall at which to be in the den
	homeMargin     = 0.42 // how much sooner to leave for it, for DenDistance
	fleeLevel      = 0.5
	ambushCover    = 0.6
	hidingPlace    = 0.62
)

// scanPeriod is the plan's one rate limit: a look around in every so many steps.
const scanPeriod = 4

// plan is the drive collection, highest priority first. Goals on one line of
// priority are peers. Its last goal always wants attention.
var plan = [...][]goal{
	{{name: "flee", ready: threatened, steps: competence{
		{hidden, basic.Always(world.Freeze)},
		{nextToCover, walk(basic.Strongest(world.Shelter))},
		{nil, runAway},
	}}},
	{{name: "dodge", ready: crowded, steps: competence{{nil, roam}}}},
	{{name: "mate", ready: mateAtHand, steps: competence{
		{basic.Stimuli.Courted, basic.Always(world.Mate)},
		{nil, basic.Always(world.Court)},
	}}},
	{{name: "sleep", ready: late, steps: homing(world.Sleep)}},
	{{name: "pursue", ready: mateInSight, steps: competence{{nil, walk(basic.Strongest(world.Partner))}}}},
	{{name: "scan", period: scanPeriod, steps: competence{{nil, basic.Always(world.LookAround)}}}},
	{
		{name: "drink", need: basic.Stimuli.Thirst, at: thresholds{thirstTrigger, thirstSated}, steps: drinking},
		{name: "eat", need: basic.Stimuli.Hunger, at: thresholds{hungerTrigger, hungerSated}, steps: eating},
		{name: "cool down", need: basic.Stimuli.Heat, at: thresholds{comfortTrigger, 0}, steps: competence{
			{basic.Sheltered, basic.Always(world.Rest)},
			{nil, walk(basic.Stimuli.Shade)},
		}},
		{name: "clean", need: basic.Stimuli.Dirt, at: thresholds{dirtTrigger, dirtSated}, steps: competence{
			{func(s basic.Stimuli) bool { return !s.InDen() }, basic.Always(world.Clean)},
			{nil, roam},
		}},
	},
	{
		{name: "sip", topUp: true, ready: func(s basic.Stimuli) bool { return s.Thirst() > thirstTopUp && basic.AtWater(s) }, steps: drinking},
		{name: "nibble", topUp: true, ready: func(s basic.Stimuli) bool { return s.Hunger() > hungerTopUp && basic.AtFood(s) }, steps: eating},
	},
	{{name: "find bearings", need: func(s basic.Stimuli) float32 { return s.Of(world.Variance) }, at: thresholds{lostTrigger, lostSated}, steps: homing(world.Rest)}},
	// Mates roam, so it is safer to let them come than to go looking.
	{{name: "lie in wait", steps: competence{
		{func(s basic.Stimuli) bool { return s.Here(world.Shelter) > ambushCover }, basic.Always(world.LookAround)},
		{func(s basic.Stimuli) bool { return s.Peak(world.Shelter).Level > ambushCover }, walk(basic.Strongest(world.Shelter))},
		{nil, basic.Always(world.LookAround)},
	}}},
}

var (
	drinking = competence{
		{basic.AtWater, basic.Always(world.Drink)},
		{nil, walk(basic.Stimuli.Water)},
	}
	eating = competence{
		{basic.AtFood, func(_ basic.Walker, s basic.Stimuli) world.Action { return s.Eat() }},
		{nil, walk(basic.Stimuli.Food)},
	}
)

func homing(onArrival world.Action) competence {
	return competence{{basic.Stimuli.InDen, basic.Always(onArrival)}, {basic.Stimuli.LostAtNight, basic.Always(world.Freeze)}, {nil, walk(basic.Stimuli.TowardDen)}}
}

func threatened(s basic.Stimuli) bool {
	return max(s.Anywhere(world.GroundPredator), s.Anywhere(world.AirPredator)) >= fleeLevel
}

func hidden(s basic.Stimuli) bool { return s.Here(world.Shelter) > hidingPlace }

func nextToCover(s basic.Stimuli) bool {
	cover := s.Peak(world.Shelter)
	return cover.Level > max(hidingPlace, basic.WithinTwo) && s.PredatorToward(cover.Direction) == 0
}

func crowded(s basic.Stimuli) bool { return s.Here(world.Bystander) > 0 }

func mateAtHand(s basic.Stimuli) bool { return s.Here(world.Partner) > 0 && !s.InDen() }

func mateInSight(s basic.Stimuli) bool {
	return s.Peak(world.Partner).Level >= basic.WithinThree && s.Thirst() < thirstCritical && s.Hunger() < hungerCritical
}

func late(s basic.Stimuli) bool {
	return s.Of(world.Nightfall)+basic.Mul(homeMargin, s.Of(world.DenDistance)) > bedtime
}
