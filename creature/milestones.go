package creature

import (
	"savannah/genome"
	"savannah/world"
)

// Never marks a stage that is not reached within the longest life.
const Never = -1

// Milestones returns the step at which each stage begins, or Never, in a body
// that is always fed, watered and at ease. Only the chemistry runs.
func Milestones(g *genome.Genome, sex genome.Sex) (begins [genome.Dead + 1]int) {
	for stage := genome.Child; stage <= genome.Dead; stage++ {
		begins[stage] = Never
	}
	grow(g, sex, genome.Baby, 0).ageAtEase(&begins)
	return begins
}

// StepsLeft is how long the creature would live on at ease, up to the longest life.
func (c *Creature) StepsLeft() int {
	return c.Clone().ageAtEase(new([genome.Dead + 1]int))
}

// ageAtEase runs the chemistry until death, or for the longest life, and notes
// the step at which each stage begins.
func (c *Creature) ageAtEase(begins *[genome.Dead + 1]int) (steps int) {
	easy := world.ComfortableSenses()
	for steps < world.LifeSteps && c.condition.Stage < genome.Dead {
		steps++
		c.condition.Loci.writeEmitters(&easy, world.Rest, c.condition.Gamete)
		c.chemistry.Tick()
		before := c.condition.Stage
		if c.updateBody(); c.condition.Stage != before {
			begins[c.condition.Stage] = steps
		}
	}
	return steps
}
