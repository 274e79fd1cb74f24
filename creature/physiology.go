package creature

import (
	"savannah/genome"
	"savannah/world"
)

// The game's thresholds for making and losing a gamete.
const gameteMade, gameteLost = 160, 80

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
	receptors := &c.now.Loci.Receptors
	p := world.Physiology{
		Vigour: 255, Digestion: 255, Growth: 255, // a Creatures 1 genome has no loci for these
		Fertile:    c.now.Gamete,
		Conception: receptors[genome.ReproductiveTissue][genome.ConceptionSite],
		Laying:     c.now.Laying,
		Senescent:  c.now.Stage >= genome.Old,
		Dying:      c.now.Stage == genome.Dead || receptors[genome.ImmuneTissue][0] != 0,
		Upkeep:     c.plan.upkeep,
	}
	if c.meanings.Savannah() {
		gates := &receptors[genome.SavannahTissue]
		p.Vigour, p.Digestion, p.Growth = gates[genome.VigourSite], gates[genome.DigestionSite], gates[genome.GrowthSite]
	}
	if c.now.Speech.Speaker != world.Nobody {
		p.Speech = &c.now.Speech
	}
	return p
}

// priceUpkeep prices the brain and genome in thousandths of the normal need for
// food. The founder pays about 5%.
func (c *Creature) priceUpkeep() {
	c.plan.upkeep = uint16(min(c.brain.Neurons()/50+c.brain.Dendrites()/400+c.genome.Len()/40, 1<<16-1))
}

func (c *Creature) updateGamete() {
	switch level := c.now.Loci.Receptors[genome.ReproductiveTissue][genome.GameteSite]; {
	case level > gameteMade:
		c.now.Gamete = true
	case level < gameteLost:
		c.now.Gamete = false
	}
}

// involuntary lets the chemistry overrule the chosen action.
func (c *Creature) involuntary(chosen world.Action) world.Action {
	c.now.Laying = false
	chances := [involuntaryCount]uint8(c.now.Loci.Receptors[genome.SensorimotorTissue][:])
	if chances == [involuntaryCount]uint8{} || c.now.Age < c.now.NextInvoluntary {
		return chosen
	}
	dice := c.rng.Uint64()
	for i, chance := range chances {
		if uint8(dice>>(8*i)) >= chance {
			continue
		}
		c.now.NextInvoluntary = c.now.Age + involuntaryGap
		c.stimulate(genome.EventFirstInvoluntary+i, Nothing, 255)
		c.now.Laying = i == layEgg
		if i == fallAsleep {
			return world.Sleep
		}
		return world.Rest
	}
	return chosen
}
