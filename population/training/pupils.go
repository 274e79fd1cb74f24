package training

import (
	"cmp"

	"savannah/creature"
	"savannah/genome"
)

// PupilMaker makes one creature of a class. It is called from several goroutines at once.
type PupilMaker func(index int, seed uint64) *creature.Creature

// Adults makes fresh adults of a genome: all of one sex or, given zero, a male and a female in turn.
func Adults(g *genome.Genome, sex genome.Sex) PupilMaker {
	return func(index int, seed uint64) *creature.Creature {
		c := creature.Hatch(g, cmp.Or(sex, genome.Male+genome.Sex(index%2)), seed)
		c.GrowTo(genome.Adult)
		return c
	}
}

// Copies makes copies of a creature, each with all that it has learned and luck of its own.
func Copies(original *creature.Creature) PupilMaker {
	return func(_ int, seed uint64) *creature.Creature {
		c := original.Clone()
		c.Reseed(seed)
		return c
	}
}
