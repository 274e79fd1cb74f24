package creature

import (
	"savannah/genome"
	"savannah/world"
)

// Build is the body that the creature's genes ask for, which only the plains grant.
func (c *Creature) Build() world.Build { return BuildOf(c.genome.Build(c.condition.Sex)) }

// BuildOf is the sum of some trait genes as the world names it.
func BuildOf(b genome.Build) world.Build {
	return world.Build{
		Size: b[genome.BodySize], Legs: b[genome.Legs], Eyes: b[genome.Eyes], Teeth: b[genome.Teeth], Hide: b[genome.Hide],
		Egg: b[genome.EggSize], Choosiness: b[genome.Choosiness],
		CerealGut: b[genome.CerealGut], FruitGut: b[genome.FruitGut], MeatGut: b[genome.MeatGut],
	}
}
