package training

import (
	"math/rand/v2"

	"savannah/creature"
	"savannah/world"
)

const (
	// window is the steps within which an opportunity must be taken.
	window = 10
	// settleSteps lets drives catch up with a staged body before the thing appears.
	settleSteps = 8
	// sated is the level of a store that is not the matching need.
	sated = 0.62 * world.One
	// A moderate need is a store anywhere in the middle of its safe range, 0.25 to 0.75.
	leastModerate, moderateRange = 0.4 * world.One, 0.2 * world.One
	// Moderate heat runs up to the edge of that range.
	leastWarm, warmRange = 0.6 * world.One, 0.15 * world.One
)

// opportunity is one fresh staging of the chance to do a deed.
type opportunity struct {
	world.Staging
	deed creature.Deed
}

// stage puts the deed's thing in reach, if it is to be used, and otherwise in sight.
func (course Course) stage(c *creature.Creature, body world.Body, rng *rand.Rand) (opportunity, error) {
	if err := course.idle(c, body, settleSteps, rng); err != nil {
		return opportunity{}, err
	}
	deed := course.Deed
	prop := world.Prop{Thing: deed.Noun.Field()}
	if !uses(deed) {
		prop.Moves = 1 + rng.IntN(2)
	}
	staging, err := world.Stage(world.Scene{Body: body, Props: []world.Prop{prop}, Valley: course.Valley}, rng.Uint64(), c)
	return opportunity{staging, deed}, err
}

func uses(deed creature.Deed) bool {
	return deed.Verb != creature.Approach && deed.Verb != creature.Flee && deed.Verb != creature.Look
}

// needyBody has a moderate need for the thing, if it meets one, and no other.
func needyBody(c *creature.Creature, thing creature.Noun, rng *rand.Rand) world.Body {
	body := satedBody(c)
	switch thing {
	case creature.Water:
		body.Stores[len(body.Stores)-1] = leastModerate + world.Fixed(rng.IntN(moderateRange))
	case creature.Fruit, creature.Cereal:
		level := leastModerate + world.Fixed(rng.IntN(moderateRange))
		copy(body.Stores[:], []world.Fixed{level, level, level})
	case creature.Shade:
		body.Temperature = leastWarm + world.Fixed(rng.IntN(warmRange))
	}
	return body
}

func satedBody(c *creature.Creature) world.Body {
	body := world.NewBody(c.BodySex(), 0)
	body.Stores = world.Stores{sated, sated, sated, sated}
	return body
}

// idle lets a creature spend some steps on empty grass.
func (course Course) idle(c *creature.Creature, body world.Body, steps int, rng *rand.Rand) error {
	staging, err := world.Stage(world.Scene{Body: body, Valley: course.Valley}, rng.Uint64(), c)
	for i := 0; i < steps && err == nil; i++ {
		staging.Step()
	}
	return err
}

// taken runs the staging until the deed is done, or the window closes.
func (o opportunity) taken() bool {
	for range window {
		o.Step()
		if body, alive := o.Body(o.ID); alive && o.doneBy(&body) {
			return true
		}
	}
	return false
}

// doneBy judges the last step as an onlooker would, from where things truly
// are and what the body did, never from the creature's own account.
func (o opportunity) doneBy(b *world.Body) bool {
	thing := o.Places[0]
	kind, direction, _ := b.Action.Split()
	switch o.deed.Verb {
	case creature.Approach:
		return b.At == thing
	case creature.Flee:
		return kind == world.MoveFast && b.At.Moves(thing) > b.From.Moves(thing)
	case creature.Look:
		return kind == world.Look && b.At != thing && direction == b.At.Bearing(thing)
	}
	return b.Action == o.deed.Noun.Use() && b.At == thing
}

// Habit counts how many of so many opportunities to do the deed a creature takes.
// Copies take them, so the creature itself is unchanged.
func (course Course) Habit(c *creature.Creature, opportunities int, seed uint64) (taken int, err error) {
	for i := range opportunities {
		rng := rand.New(rand.NewPCG(seed, uint64(i)))
		twin := c.Clone()
		twin.Reseed(rng.Uint64())
		o, err := course.stage(twin, needyBody(c, course.Deed.Noun, rng), rng)
		if err != nil {
			return 0, err
		}
		if o.taken() {
			taken++
		}
	}
	return taken, nil
}
