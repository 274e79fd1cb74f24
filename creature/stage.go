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
		expressed: expressed{stimuli: make([]*genome.Stimulus, g.Meanings().Events), actions: actionsOf(g.Meanings())},
		brain:     brain.New(genes.Lobes, seed),
		chemistry: biochem.New(),
		condition: Condition{Sex: sex, Action: world.Rest},
	}
	c.brain.GrowTracts(genes.Tracts)
	c.Reseed(seed)
	c.findCells()
	if len(genes.Lobes) > genome.DecisionLobe {
		c.expressed.decisionRest = genes.Lobes[genome.DecisionLobe].Rest
	}
	c.express(&genes)
	for c.condition.Stage < stage {
		c.enterNextStage()
	}
	return c
}

// Reseed gives the creature another random stream for its random senses, ties and involuntary actions.
func (c *Creature) Reseed(seed uint64) {
	const stream = 0x6372656174757265 // "creature", apart from the brain's stream
	c.rng.Seed(seed, stream)
	c.rng.Uint64() // neighbouring seeds part after one draw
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

// hasFixedLobes reports whether the brain has every lobe that the body uses.
func (c *Creature) hasFixedLobes() bool { return c.brain.Lobes() > genome.AttentionLobe }

// GrowTo switches on the genes of every stage up to one, without the wait,
// and dreams the instincts that they bring.
func (c *Creature) GrowTo(stage genome.Stage) {
	for c.condition.Stage < min(stage, genome.Dead) {
		c.enterNextStage()
		c.dream()
	}
}

// updateBody acts on what the chemistry has just told the body.
func (c *Creature) updateBody() {
	c.updateGamete()
	if c.condition.Stage < genome.Dead && c.condition.Loci.Receptors[genome.SomaticTissue][c.condition.Stage] != 0 {
		c.enterNextStage()
	}
}

func (c *Creature) enterNextStage() {
	c.condition.Stage++
	genes := c.genome.Express(c.condition.Sex, c.condition.Stage)
	c.express(&genes)
}

// ageingSpeedUp takes four doublings off the ageing chemical's half-life. A
// real norn, adult after 28,000 of the game's ticks, is then adult in 3½ days.
const ageingSpeedUp = 4 * 8

// InstinctQueue is the most instincts that can wait to be dreamed, as in the game.
const InstinctQueue = 20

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
		c.expressed.bound = c.expressed.bound.clone()
	}
	for i := range genes.Bindings {
		c.expressed.bound.add(&genes.Bindings[i], c.meanings)
	}
	if len(genes.Bindings) > 0 {
		c.expressed.bound.share()
	}
	if len(genes.Stimuli) > 0 {
		c.expressed.stimuli = slices.Clone(c.expressed.stimuli)
	}
	for i := range genes.Stimuli {
		c.expressed.stimuli[genes.Stimuli[i].Event] = &genes.Stimuli[i]
	}
	room := max(InstinctQueue-len(c.condition.Dreams), 0)
	c.condition.Dreams = slices.Concat(c.condition.Dreams, genes.Instincts[:min(room, len(genes.Instincts))])
	c.updateUpkeep()
}
