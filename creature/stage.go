package creature

import (
	"slices"

	"savannah/biochem"
	"savannah/brain"
	"savannah/genome"
	"savannah/world"
)

// grow expresses every stage up to one, with nothing yet dreamed.
func grow(g *genome.Genome, sex genome.Sex, stage genome.Stage, seed uint64) *Creature {
	genes := g.Express(sex, genome.Baby)
	c := &Creature{
		genome:    g,
		meanings:  g.Meanings(),
		plan:      plan{stimuli: make([]*genome.Stimulus, g.Meanings().Events), actions: actionsOf(g.Meanings())},
		brain:     brain.New(genes.Lobes, seed),
		chemistry: biochem.New(),
		now:       Condition{Sex: sex, Action: world.Rest},
	}
	c.Reseed(seed)
	c.findCells()
	if len(genes.Lobes) > genome.DecisionLobe {
		c.plan.decisionRest = genes.Lobes[genome.DecisionLobe].Rest
	}
	c.express(&genes)
	for c.now.Stage < stage {
		c.enterNextStage()
	}
	return c
}

// Reseed gives the creature other dice for its whims, ties and fits.
func (c *Creature) Reseed(seed uint64) {
	const stream = 0x6372656174757265 // "creature", apart from the brain's stream
	c.rng.Seed(seed, stream)
	c.rng.Uint64() // neighbouring seeds part after one throw
}

func (c *Creature) findCells() {
	count := max(c.brain.Lobes(), genome.AttentionLobe+1)
	c.states, c.outputs = make([][]uint8, count), make([][]uint8, count)
	for i := range count {
		if i < c.brain.Lobes() {
			c.states[i], c.outputs[i] = c.brain.Lobe(i).State(), c.brain.Lobe(i).Output()
		} else {
			c.states[i], c.outputs[i] = make([]uint8, c.meanings.JobCells(i)), make([]uint8, c.meanings.JobCells(i))
		}
	}
}

// wholeBrain reports whether the brain has every lobe that the body uses.
func (c *Creature) wholeBrain() bool { return c.brain.Lobes() > genome.AttentionLobe }

// GrowTo switches on the genes of every stage up to one, without the wait,
// and dreams the instincts that they bring.
func (c *Creature) GrowTo(stage genome.Stage) {
	for c.now.Stage < min(stage, genome.Dead) {
		c.enterNextStage()
		c.dream()
	}
}

// develop acts on what the chemistry has just told the body.
func (c *Creature) develop() {
	c.updateGamete()
	if c.now.Stage < genome.Dead && c.now.Loci.Receptors[genome.SomaticTissue][c.now.Stage] != 0 {
		c.enterNextStage()
	}
}

func (c *Creature) enterNextStage() {
	c.now.Stage++
	genes := c.genome.Express(c.now.Sex, c.now.Stage)
	c.express(&genes)
}

// ageingSpeedUp takes four doublings off the ageing chemical's half-life. A
// real norn, adult after 28,000 of the game's ticks, is then adult in 3½ days.
const ageingSpeedUp = 4 * 8

// instinctQueue is the most instincts that can wait to be dreamed, as in the game.
const instinctQueue = 20

func (c *Creature) express(genes *genome.Expression) {
	for i := range genes.HalfLives {
		if rate := &genes.HalfLives[i][genome.Ageing]; rate.Keep() < 1<<16-1 {
			*rate -= min(*rate, ageingSpeedUp)
		}
	}
	c.chemistry.Express(genes, (*loci)(c))
	if len(genes.Links) > 0 {
		c.brain.Wire(genes.Links)
	}
	if len(genes.Bindings) > 0 {
		c.plan.bound = c.plan.bound.clone()
	}
	for i := range genes.Bindings {
		c.plan.bound.add(&genes.Bindings[i], c.meanings)
	}
	if len(genes.Stimuli) > 0 {
		c.plan.stimuli = slices.Clone(c.plan.stimuli)
	}
	for i := range genes.Stimuli {
		c.plan.stimuli[genes.Stimuli[i].Event] = &genes.Stimuli[i]
	}
	room := max(instinctQueue-len(c.now.Dreams), 0)
	c.now.Dreams = slices.Concat(c.now.Dreams, genes.Instincts[:min(room, len(genes.Instincts))])
	c.priceUpkeep()
}
