package creature

import (
	"savannah/genome"
	"savannah/world"
)

// The game's thresholds for making and losing a gamete.
const gameteMade, gameteLost = 160, 80

// callLevel is the level at its locus from which a creature calls.
const callLevel = 32

// The involuntary actions that do more than take up a step.
const (
	involuntaryCount = 8
	layEgg           = 1
	fallAsleep       = 5
)

// involuntaryGap keeps a standing cause, such as a cough, from paralysing a creature.
const involuntaryGap = 16

// Physiology is what the chemistry asks of the body after the last Act.
func (c *Creature) Physiology() world.Physiology {
	receptors := &c.condition.Loci.Receptors
	p := world.Physiology{
		Vigour: 255, Digestion: 255, Growth: 255, // a Creatures 1 genome has no loci for these
		Fertile:    c.condition.Gamete,
		Conception: receptors[genome.ReproductiveTissue][genome.ConceptionSite],
		Laying:     c.condition.Laying,
		Senescent:  c.condition.Stage >= genome.Old,
		Dying:      c.condition.Stage == genome.Dead || receptors[genome.ImmuneTissue][0] != 0,
		Upkeep:     c.expressed.upkeep,
	}
	if c.meanings.Savannah() {
		gates := &receptors[genome.SavannahTissue]
		p.Vigour, p.Digestion, p.Growth = gates[genome.VigourSite], gates[genome.DigestionSite], gates[genome.GrowthSite]
		p.Calling = gates[genome.CallSite] >= callLevel
	}
	if c.condition.Speech.Speaker != world.Nobody {
		p.Speech = &c.condition.Speech
	}
	return p
}

// updateUpkeep prices the brain and genome in thousandths of the normal need for
// food. The founder pays about 5%.
func (c *Creature) updateUpkeep() {
	c.expressed.upkeep = uint16(min(c.brain.Neurons()/50+c.brain.Dendrites()/400+c.genome.Len()/40, 1<<16-1))
}

func (c *Creature) updateGamete() {
	switch level := c.condition.Loci.Receptors[genome.ReproductiveTissue][genome.GameteSite]; {
	case level > gameteMade:
		c.condition.Gamete = true
	case level < gameteLost:
		c.condition.Gamete = false
	}
}

// involuntary lets the chemistry overrule the chosen action.
func (c *Creature) involuntary(chosen world.Action) world.Action {
	c.condition.Laying = false
	chances := [involuntaryCount]uint8(c.condition.Loci.Receptors[genome.SensorimotorTissue][:])
	if chances == [involuntaryCount]uint8{} || c.condition.Age < c.condition.NextInvoluntary {
		return chosen
	}
	random := c.rng.Uint64()
	for i, chance := range chances {
		if uint8(random>>(8*i)) >= chance {
			continue
		}
		c.condition.NextInvoluntary = c.condition.Age + involuntaryGap
		c.stimulate(genome.EventFirstInvoluntary+i, Nothing, 255)
		c.condition.Laying = i == layEgg
		if i == fallAsleep {
			return world.Sleep
		}
		return world.Rest
	}
	return chosen
}
