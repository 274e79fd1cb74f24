package training

import "savannah/world"

// heldSteps is how long a plain action must be kept up. One step of it may be a
// slip, or any mind's passing whim.
const heldSteps = 2

// onlooker watches for one deed. It judges from where things truly are and what
// the body did, never from the creature's own account.
type onlooker struct {
	deed    Deed
	held    int // steps running for which the action has been done
	moves   int
	closing int // of those moves, how many running have been toward the thing
}

// sees reports whether the body's last step completed the deed. The thing is
// where it was before that step.
func (o *onlooker) sees(b *world.Body, thing world.Point) bool {
	kind, direction, _ := b.Action.Split()
	before, after := b.From.Moves(thing), b.At.Moves(thing)
	switch o.deed.Verb {
	case Approach:
		if b.At == b.From {
			return false
		}
		if o.moves, o.closing = o.moves+1, o.closing+1; after >= before {
			o.closing = 0
		}
		// To stumble on the thing is not to approach it.
		return after == 0 && (o.closing > 1 || o.moves == 1 || before > 1)
	case Flee:
		straight := direction == b.From.Bearing(thing).Turn(world.Directions/2)
		return kind == world.MoveFast && before > 0 && before < world.SightReach && straight && after > before
	case Look:
		return kind == world.Look && after > 0 && after <= world.SightReach && direction == b.At.Bearing(thing)
	case Eat:
		return b.Action == o.deed.Thing.Use() && after == 0
	case Drink, Play:
		return b.Action == verbs[o.deed.Verb].action && after == 0
	case Court:
		return b.Action == world.Court && after <= 1
	}
	if o.held++; kind != verbs[o.deed.Verb].action {
		o.held = 0
	}
	return o.held >= heldSteps
}
