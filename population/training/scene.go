package training

import (
	"math/rand/v2"
	"slices"

	"savannah/creature"
	"savannah/world"
)

// levels is a range of a body's stores or temperature, whose safe range is 0.25 to 0.75.
type levels struct{ least, most world.Fixed }

var (
	hungry  = levels{0.40 * world.One, 0.44 * world.One}
	sated   = levels{0.58 * world.One, 0.62 * world.One}
	thirsty = levels{0.40 * world.One, 0.60 * world.One}
	warm    = levels{0.60 * world.One, 0.75 * world.One}
)

func (l levels) draw(rng *rand.Rand) world.Fixed {
	return l.least + world.Fixed(rng.IntN(int(l.most-l.least)))
}

// scene draws one staging of the lesson, in which its cues hold and the rest is left to chance.
func (l Lesson) scene(body world.Body, rng *rand.Rand) world.Scene {
	either := func(yes, no Cue) bool {
		toss := rng.IntN(2) == 0
		return l.has(yes) || toss && !l.has(no)
	}
	fed := levels{hungry.least, sated.most}
	if l.has(Hungry) {
		fed = hungry
	} else if l.has(Sated) {
		fed = sated
	}
	food := fed.draw(rng)
	body.Stores = world.Stores{food, food, food, sated.most}
	// Only a thing that meets a need brings that need, so that there is a habit to break.
	if l.about(creature.Water) {
		body.Stores[len(body.Stores)-1] = thirsty.draw(rng)
	}
	if l.about(creature.Shade) {
		body.Temperature = warm.draw(rng)
	}
	return world.Scene{
		Body:    body,
		Evening: either(Evening, Morning),
		Company: either(InCompany, Alone) && !l.about(creature.OtherCreature),
		Cover:   either(InCover, InOpen) && l.coverable(),
		Props:   l.props(rng),
	}
}

// things lists the lesson's things, once each and in the order of their props.
func (l Lesson) things() (things []creature.Noun) {
	for _, deed := range l.Deeds {
		if !deed.Plain() && !slices.Contains(things, deed.Thing) {
			things = append(things, deed.Thing)
		}
	}
	return things
}

// props puts each thing in reach, if the lesson begins by using it, and otherwise in sight.
func (l Lesson) props(rng *rand.Rand) (props []world.Prop) {
	for _, thing := range l.things() {
		prop := world.Prop{Thing: thing.Field(), Moves: 1 + rng.IntN(2)}
		if first := l.Deeds[0]; first.Thing == thing && first.inReach() {
			prop.Moves = 0
		}
		switch {
		case thing == creature.Predator && rng.IntN(2) == 0:
			prop.Thing = world.AirPredator
		case thing == creature.OtherCreature && !slices.Contains(l.Deeds, Deed{Court, thing}):
			prop.Thing = world.Creature // a partner would make the lesson about mating
		}
		for _, cue := range l.Cues {
			if colour, isColour := world.ColourNamed(string(cue)); isColour && prop.Thing.Coloured() {
				prop.Colour = colour
			}
		}
		props = append(props, prop)
	}
	return props
}
