package creature

import "savannah/genome"

// The game's dream: so many ticks for an instinct, the last few with its dose.
const dreamTicks, dosedTicks = 39, 5

// dream trains the brain on every waiting instinct. A dream takes no time in
// the world, so it leaves the chemicals and the body as it found them.
func (c *Creature) dream() {
	if len(c.condition.Dreams) > 0 && c.hasFixedLobes() {
		levels, loci := c.chemistry.Levels, c.condition.Loci
		c.barChoices(0, 0)
		for i := range c.condition.Dreams {
			c.dreamOf(&c.condition.Dreams[i])
		}
		c.brain.Reset()
		c.chemistry.Levels, c.condition.Loci = levels, loci
	}
	c.condition.Dreams = nil
}

func (c *Creature) dreamOf(instinct *genome.Instinct) {
	c.brain.Reset()
	for tick := range dreamTicks {
		if tick >= dreamTicks-dosedTicks && instinct.Dose.Chemical != 0 {
			c.chemistry.Levels[instinct.Dose.Chemical] = instinct.Dose.Amount
		}
		c.chemistry.Tick()
		for lobe := range genome.AttentionLobe + 1 {
			c.brain.Lobe(lobe).Clear()
		}
		for _, cell := range instinct.Cells {
			if cell.Lobe != genome.PerceptionLobe {
				c.states[cell.Lobe][cell.Index] = 255
			}
		}
		c.states[genome.DecisionLobe][instinct.Verb] = 255
		c.outputs[genome.DecisionLobe][instinct.Verb] = 255
		c.brain.Tick()
	}
	c.brain.Consolidate()
}
