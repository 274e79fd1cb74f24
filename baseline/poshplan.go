package baseline

import "savannah/world"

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
		{hidden, do(world.Freeze)},
		{besideCover, walk(strongest(world.Shelter))},
		{nil, walker.bolt},
	}}},
	{{name: "dodge", ready: crowded, steps: competence{{nil, walker.roam}}}},
	{{name: "mate", ready: mateAtHand, steps: competence{
		{stimuli.courted, do(world.Mate)},
		{nil, do(world.Court)},
	}}},
	{{name: "sleep", ready: late, steps: homing(world.Sleep)}},
	{{name: "pursue", ready: mateInSight, steps: competence{{nil, walk(strongest(world.Partner))}}}},
	{{name: "scan", period: scanPeriod, steps: competence{{nil, do(world.LookAround)}}}},
	{
		{name: "drink", need: stimuli.thirst, at: thresholds{thirstTrigger, thirstSated}, steps: drinking},
		{name: "eat", need: stimuli.hunger, at: thresholds{hungerTrigger, hungerSated}, steps: eating},
		{name: "cool down", need: stimuli.heat, at: thresholds{comfortTrigger, 0}, steps: competence{
			{sheltered, do(world.Rest)},
			{nil, walk(stimuli.shade)},
		}},
		{name: "clean", need: stimuli.dirt, at: thresholds{dirtTrigger, dirtSated}, steps: competence{
			{func(s stimuli) bool { return !s.inDen() }, do(world.Clean)},
			{nil, walker.roam},
		}},
	},
	{
		{name: "sip", topUp: true, ready: func(s stimuli) bool { return s.thirst() > thirstTopUp && atWater(s) }, steps: drinking},
		{name: "nibble", topUp: true, ready: func(s stimuli) bool { return s.hunger() > hungerTopUp && atFood(s) }, steps: eating},
	},
	{{name: "find bearings", need: func(s stimuli) float32 { return s.of(world.Variance) }, at: thresholds{lostTrigger, lostSated}, steps: homing(world.Rest)}},
	// Mates roam, so it is safer to let them come than to go looking.
	{{name: "lie in wait", steps: competence{
		{func(s stimuli) bool { return s.here(world.Shelter) > ambushCover }, do(world.LookAround)},
		{func(s stimuli) bool { return s.peak(world.Shelter).level > ambushCover }, walk(strongest(world.Shelter))},
		{nil, do(world.LookAround)},
	}}},
}

var (
	drinking = competence{
		{atWater, do(world.Drink)},
		{nil, walk(stimuli.water)},
	}
	eating = competence{
		{atFood, func(_ walker, s stimuli) world.Action { return s.eat() }},
		{nil, walk(stimuli.food)},
	}
)

func homing(onArrival world.Action) competence {
	return competence{{stimuli.inDen, do(onArrival)}, {stimuli.benighted, do(world.Freeze)}, {nil, walk(stimuli.homeward)}}
}

func threatened(s stimuli) bool {
	return max(s.anywhere(world.GroundPredator), s.anywhere(world.AirPredator)) >= fleeLevel
}

func hidden(s stimuli) bool { return s.here(world.Shelter) > hidingPlace }

func besideCover(s stimuli) bool {
	cover := s.peak(world.Shelter)
	return cover.level > max(hidingPlace, withinTwo) && s.predatorToward(cover.direction) == 0
}

func crowded(s stimuli) bool { return s.here(world.Bystander) > 0 }

func mateAtHand(s stimuli) bool { return s.here(world.Partner) > 0 && !s.inDen() }

func mateInSight(s stimuli) bool {
	return s.peak(world.Partner).level >= withinThree && s.thirst() < thirstCritical && s.hunger() < hungerCritical
}

func late(s stimuli) bool {
	return s.of(world.Nightfall)+mul(homeMargin, s.of(world.DenDistance)) > bedtime
}
