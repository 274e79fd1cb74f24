package watch

import "savannah/world"

// moment is a creature just after a step.
type moment struct {
	world.Body
	time     world.Time
	terrain  world.Terrain
	landform world.Landform
	activity Activity
	bulk     float64 // what its genes make of its size
}

// habit is a measure that is taken at each moment at which it counts.
type habit struct {
	words
	at func(*moment) (value float64, counts bool)
}

const (
	// fullStomach is a level of carbohydrate at which there is little room for more.
	fullStomach = 255 * 65 / 100
	grownSteps  = 3 * world.DaySteps / 2
)

var habits = []habit{
	{words{"gorge on food when they are already full", "leave food alone when they are full", "of their chances to eat on a full stomach are taken", Share, 0.015},
		func(m *moment) (float64, bool) { return is(m.activity == Eating), m.fullBesideFood() }},
	{shares("stay in their dens {far }more", "stay in their dens {far }less", "of the daylight is spent in a den"),
		func(m *moment) (float64, bool) { return is(m.terrain == world.DenSite), !m.night() }},
	{shares("spend {far }more nights in the open", "spend {far }fewer nights in the open", "of the night is spent outside a den"),
		func(m *moment) (float64, bool) { return is(m.terrain != world.DenSite), m.night() }},
	{words{"{are giants|grow larger}", "{are tiny|stay smaller}", "of the standard size when grown", Share, 0.08},
		func(m *moment) (float64, bool) { return m.Size.Float() * m.bulk, m.Age >= grownSteps }},
	{words{"roam {much }farther from home", "keep {much }closer to home", "squares from their den on average", Number, 0.5},
		func(m *moment) (float64, bool) { return float64(m.At.Moves(m.Map.Home)), true }},

	doing(Sleeping, "sleep"), doing(Resting, "sit still"), doing(Watching, "look about them"), doing(Walking, "walk about"),
	doing(Running, "run"), doing(Eating, "eat"), doing(Hunting, "hunt"), doing(Drinking, "drink"),
	doing(Grooming, "groom themselves"), doing(Playing, "play"), doing(Courting, "court"),
	{shares("stay awake at night {far }more", "sleep through more of the night", "of the night is spent awake"),
		func(m *moment) (float64, bool) { return is(m.activity != Sleeping), m.night() }},
	{shares("call out {far }more", "call out {far }less", "of their time is spent calling"),
		func(m *moment) (float64, bool) { return is(m.Physiology.Calling), true }},
	{shares("try {far }more things that cannot work", "waste {far }less effort", "of their actions fail"),
		func(m *moment) (float64, bool) { return is(m.Senses.Levels[world.Failed] > 0), true }},

	{shares("run from predators {far }more readily", "run from predators {far }less", "of the time with one in sight is spent running"),
		func(m *moment) (float64, bool) { return is(m.activity == Running), m.threatened() }},
	{shares("freeze at the sight of predators {far }more", "freeze at the sight of predators {far }less", "of the time with one in sight is spent frozen"),
		func(m *moment) (float64, bool) { return is(m.Action == world.Freeze), m.threatened() }},
	{shares("keep company {far }more", "keep to themselves {far }more", "of their time in the open is within sight of others"),
		func(m *moment) (float64, bool) {
			return is(m.Senses.Levels[world.Crowding] > 0), m.terrain != world.DenSite
		}},
	{shares("keep under cover {far }more", "keep under cover {far }less", "of their time is spent in bushes or shade"),
		func(m *moment) (float64, bool) {
			return is(m.terrain == world.CoverPatch || m.terrain == world.ShadeTree), true
		}},
	{shares("linger at the water {far }more", "go to the water {far }less", "of their time is spent at water"),
		func(m *moment) (float64, bool) { return is(m.terrain == world.WaterSource), true }},
	livingIn(world.Woodland, "in the woods"), livingIn(world.Grassland, "on the grassland"), livingIn(world.Oasis, "in the oasis"),
	livingIn(world.Desert, "in the desert"), livingIn(world.Mountain, "on the mountain"),

	{words{"are {far }fatter", "are {far }thinner", "of their store of fat is filled", Share, 0.06},
		func(m *moment) (float64, bool) { return m.Stores[0].Float(), true }},
	{words{"keep themselves cleaner", "are {far }dirtier", "clean", Share, 0.08},
		func(m *moment) (float64, bool) { return m.Cleanliness.Float(), true }},
	{words{"are sick from what they swallow {far }more often", "are sick {far }less often", "bouts of sickness a day", Number, 0.5},
		func(m *moment) (float64, bool) { return world.DaySteps * is(m.Senses.Levels[world.Sickened] > 0), true }},
}

func doing(a Activity, verb string) habit {
	return habit{words{verb + " {far }more", verb + " {far }less", "of their time is spent " + a.String(), Share, 0.02},
		func(m *moment) (float64, bool) { return is(m.activity == a), true }}
}

func livingIn(l world.Landform, where string) habit {
	return habit{shares("live "+where+" {far }more", "live "+where+" {far }less", "of their time is spent there"),
		func(m *moment) (float64, bool) { return is(m.landform == l), true }}
}

func (m *moment) night() bool { return m.Senses.Levels[world.Darkness] == 255 }

func (m *moment) fullBesideFood() bool {
	sensed := &m.Senses.Levels
	return sensed[world.Carbohydrate] >= fullStomach && sensed[world.Fruit.Here()]|sensed[world.Cereal.Here()] != 0
}

func (m *moment) threatened() bool {
	var none [world.Directions]uint8
	return *m.Senses.Ring(world.GroundPredator) != none || *m.Senses.Ring(world.AirPredator) != none
}

func is(so bool) float64 {
	if so {
		return 1
	}
	return 0
}
