package creature

import (
	"slices"

	"savannah/genome"
	"savannah/world"
)

// sexes is the one conversion between the two numberings. A genome counts from
// 1, as Creatures 1 does, and keeps 0 for "either"; the world counts from 0.
var sexes = [...]genome.Sex{world.Male: genome.Male, world.Female: genome.Female}

// SexOf is a body's sex as a genome numbers it.
func SexOf(body world.Sex) genome.Sex { return sexes[body] }

// BodySex is Sex as the world numbers it.
func (c *Creature) BodySex() world.Sex { return world.Sex(slices.Index(sexes[:], c.condition.Sex)) }
