package baseline

import (
	"cmp"

	"savannah/world"
)

// The three architectures of Ho, Avila-García and Nehaniv (2005) share all
// that is in this file. Like the paper's agents they have no memory, and so
// leave the recalled senses alone.

// A variable is one essential level of the body; temperature can err both ways.
type variable uint8

const (
	energy variable = iota
	moisture
	glucose
	tooCold
	tooHot

	variableCount
)

// The ideal values. A store holds 0.75, less what the last step burned.
const fullStore, idealTemperature = 0.74, 0.5

// deficits run from 0 at the ideal value to 1 at death. The savannah has no
// energy, and there the coming of night stands in for it.
func (s stimuli) deficits() [variableCount]float32 {
	return [...]float32{
		energy:   fractions[cmp.Or(s.Levels[world.Fatigue], s.Levels[world.Nightfall])],
		moisture: shortfall(s.of(world.Hydration), fullStore),
		glucose:  shortfall(s.of(world.Carbohydrate), fullStore),
		tooCold:  shortfall(s.of(world.Temperature), idealTemperature),
		tooHot:   excess(s.of(world.Temperature), idealTemperature),
	}
}

// A remedy is one of the behaviours in the paper's table 3. Its three ways to
// cool down are one here, since they share a deficit and the nearest would win.
type remedy uint8

const (
	resting remedy = iota
	drinkingWater
	eatingApple
	eatingMushroom
	warming
	cooling

	// searching is what is left when there is no other.
	searching
)

var remedies = [searching]struct {
	name     string
	stimulus []world.Field
	consume  world.Action
}{
	resting:        {"rest in cave", []world.Field{world.Den}, world.Rest},
	drinkingWater:  {"drink water", []world.Field{world.Water}, world.Drink},
	eatingApple:    {"eat apple", []world.Field{world.Fruit}, world.EatFruit},
	eatingMushroom: {"eat mushroom", []world.Field{world.Cereal}, world.EatCereal},
	warming:        {"warm up", []world.Field{world.Warmth, world.Cover}, world.Rest},
	cooling:        {"cool down", []world.Field{world.Shade}, world.Rest},
}

// A motivation ties a variable to a remedy, as in the paper's table 2.
type motivation struct {
	variable
	remedy
}

var motivations = [...]motivation{
	{energy, resting}, {moisture, drinkingWater}, {moisture, eatingApple}, {glucose, eatingMushroom},
	{glucose, eatingApple}, {tooCold, warming}, {tooHot, cooling},
}

// A cue is how near a remedy's stimulus is, and which way it lies.
type cue struct {
	bearing
	reached bool
}

func (s stimuli) cues() (cues [searching]cue) {
	for r, each := range &remedies {
		for _, f := range each.stimulus {
			if s.here(f) > worthEating {
				cues[r] = cue{bearing{level: 1}, true}
				break
			} else if seen := s.peak(f); seen.level > worthFollowing {
				cues[r].bearing = stronger(cues[r].bearing, seen)
			}
		}
	}
	return cues
}

// subsumption is the layers round an architecture's choice: reflexes above it,
// and searching below.
type subsumption struct {
	walker
	levels [searching]float32
	chosen remedy
}

// carryOut acts on the chosen remedy, unless a reflex takes over.
func (b *subsumption) carryOut(s stimuli, cues *[searching]cue) world.Action {
	for _, predator := range [...]world.Field{world.GroundPredator, world.AirPredator} {
		if s.anywhere(predator) >= withinTwo {
			return b.escape(s, predator)
		}
	}
	switch {
	case b.chosen == searching || cues[b.chosen].level == 0:
		return b.swerve(s, b.search(s))
	case cues[b.chosen].reached:
		return remedies[b.chosen].consume
	}
	return b.swerve(s, cues[b.chosen].approach())
}

// search wanders. On its way it takes up a stone in winter, so that a cactus
// becomes water, and in the savannah it woos a mate.
func (b *subsumption) search(s stimuli) world.Action {
	if s.of(world.Winter) > 0 && s.of(world.Laden) == 0 && s.anywhere(world.Stone) > 0 {
		if s.here(world.Stone) > 0 {
			return world.Play
		}
		return s.peak(world.Stone).approach()
	}
	return b.woo(s)
}

func (b *subsumption) Activations(into []Activation) []Activation {
	for r := range searching {
		into = append(into, Activation{remedies[r].name, b.levels[r], r == b.chosen})
	}
	return append(into, Activation{"search", when(b.chosen == searching), b.chosen == searching})
}
