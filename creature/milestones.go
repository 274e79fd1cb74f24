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
	easy := world.ComfortableSenses()
	c := grow(g, sex, genome.Baby, 0)
	for step := 1; step <= world.LifeSteps && c.condition.Stage < genome.Dead; step++ {
		c.condition.Loci.writeEmitters(&easy, world.Rest, c.condition.Gamete)
		c.chemistry.Tick()
		before := c.condition.Stage
		if c.updateBody(); c.condition.Stage != before {
			begins[c.condition.Stage] = step
		}
	}
	return begins
}
