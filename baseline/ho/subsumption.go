package ho

import (
	"cmp"

	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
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

// readDeficits gives each from 0 at the ideal value to 1 at death. The savannah has no
// energy, and there the coming of night stands in for it.
func readDeficits(s basic.Stimuli) [variableCount]float32 {
	return [...]float32{
		energy:   basic.Fractions[cmp.Or(s.Levels[world.Fatigue], s.Levels[world.Nightfall])],
		moisture: basic.Shortfall(s.Of(world.Hydration), fullStore),
		glucose:  basic.Shortfall(s.Of(world.Carbohydrate), fullStore),
		tooCold:  basic.Shortfall(s.Of(world.Temperature), idealTemperature),
		tooHot:   basic.Excess(s.Of(world.Temperature), idealTemperature),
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
	basic.Bearing
	reached bool
}

func readCues(s basic.Stimuli) (cues [searching]cue) {
	for r, each := range &remedies {
		for _, f := range each.stimulus {
			if s.Here(f) > basic.WorthEating {
				cues[r] = cue{basic.Bearing{Level: 1}, true}
				break
			} else if seen := s.Peak(f); seen.Level > basic.WorthFollowing {
				cues[r].Bearing = basic.Stronger(cues[r].Bearing, seen)
			}
		}
	}
	return cues
}

// subsumption is the layers round an architecture's choice: reflexes above it,
// and searching below.
type subsumption struct {
	basic.Walker
	levels [searching]float32
	chosen remedy
}

// carryOut acts on the chosen remedy, unless a reflex takes over.
func (layers *subsumption) carryOut(s basic.Stimuli, cues *[searching]cue) world.Action {
	for _, predator := range [...]world.Field{world.GroundPredator, world.AirPredator} {
		if s.Anywhere(predator) >= basic.WithinTwo {
			return layers.Escape(s, predator)
		}
	}
	switch {
	case layers.chosen == searching || cues[layers.chosen].Level == 0:
		return layers.Swerve(s, layers.search(s))
	case cues[layers.chosen].reached:
		return remedies[layers.chosen].consume
	}
	return layers.Swerve(s, cues[layers.chosen].Approach())
}

// search wanders. On its way it takes up a stone in winter, so that a cactus
// becomes water, and in the savannah it woos a mate.
func (layers *subsumption) search(s basic.Stimuli) world.Action {
	if s.Of(world.Winter) > 0 && s.Of(world.Laden) == 0 && s.Anywhere(world.Stone) > 0 {
		if s.Here(world.Stone) > 0 {
			return world.Play
		}
		return s.Peak(world.Stone).Approach()
	}
	return layers.Court(s)
}

func (layers *subsumption) Activations(into []mechanism.Activation) []mechanism.Activation {
	for r := range searching {
		into = append(into, mechanism.Activation{Name: remedies[r].name, Level: layers.levels[r], Chosen: r == layers.chosen})
	}
	return append(into, mechanism.Activation{Name: "search", Level: basic.When(layers.chosen == searching), Chosen: layers.chosen == searching})
}
