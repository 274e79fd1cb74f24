package world

import "savannah/world/internal/space"

// Anatomy is how a body is built. It does not change in a life.
type Anatomy struct {
	Sight  uint8 `msgpack:"Sight"`  // squares seen when looking, from MinSight to MaxSight; one less otherwise
	Sprint uint8 `msgpack:"Sprint"` // squares of a MoveFast, from 1 to MaxSprint

	// Multiples of the standard body's, from MinBuild to MaxBuild.
	Burn Fixed `msgpack:"Burn"` // the food, water and energy that an action uses
	Bite Fixed `msgpack:"Bite"` // what it takes of a food in a step
	Hide Fixed `msgpack:"Hide"` // the force that a blow needs to do the same harm
}

// The limits of an Anatomy.
const (
	MinSight  = 2
	MaxSight  = space.Margin
	MaxSprint = 4
	MinBuild  = One / 4
	MaxBuild  = 4 * One
)

// StandardAnatomy is the body of Tyrrell's animal.
func StandardAnatomy() Anatomy {
	return Anatomy{Sight: SightReach, Sprint: 2, Burn: One, Bite: One, Hide: One}
}

func (a *Anatomy) valid() bool {
	return a.Sight >= MinSight && a.Sight <= MaxSight && a.Sprint >= 1 && a.Sprint <= MaxSprint &&
		min(a.Burn, a.Bite, a.Hide) >= MinBuild && max(a.Burn, a.Bite, a.Hide) <= MaxBuild
}
