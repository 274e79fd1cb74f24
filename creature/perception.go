package creature

import (
	"savannah/genome"
	"savannah/world"
)

// The general senses that hold while something is so; stimulus genes set the rest.
const (
	nearWall     = 3
	itIsNear     = 12
	itIsObject   = 14
	itIsCreature = 15
	itIsOtherSex = 19
)

// Perceive is the start of Act: it gives the senses to the brain and the chemistry.
func (c *Creature) Perceive(s *world.Senses) {
	if c.asleep() && len(c.now.Dreams) > 0 {
		c.dream()
	}
	c.now.Loci.feel(s, c.now.Action, c.now.Gamete)
	copy(c.states[genome.DriveLobe][:c.meanings.Drives], c.now.Loci.drives()[:])
	c.takeInEvents(s)
	if s.Heard.Speaker != world.Nobody {
		c.hear(&s.Heard)
	}
	present := c.notice(s)
	c.describe(s)
	c.writeBoundSenses(s)
	c.bar(c.barredVerbs(), ^uint64(present))
}

// describe says what the attended thing is like.
func (c *Creature) describe(s *world.Senses) {
	general := c.states[genome.GeneralSenseLobe]
	if *s.Ring(world.Edge) != [world.Directions]uint8{} {
		_, general[nearWall] = strongest(s.Ring(world.Edge)[:])
	}
	switch it := c.now.It; it {
	case Nothing:
		return
	case OtherCreature:
		general[itIsCreature] = 255
		if locate(s, it, c.now.Heading).field == world.Partner {
			general[itIsOtherSex] = 255
		}
	default:
		general[itIsObject] = 255
	}
	for _, field := range things[c.now.It].fields {
		if s.Levels[field.Here()] > 0 {
			general[itIsNear] = 255
		}
	}
}

// bar keeps verbs that cannot be done, and things that are not there, from winning.
func (c *Creature) bar(verbs, nouns uint64) {
	if c.wholeBrain() {
		c.brain.Lobe(genome.DecisionLobe).Bar(verbs)
		c.brain.Lobe(genome.AttentionLobe).Bar(nouns)
	}
}

// attend follows the attention lobe. As in the game, a shift clears what
// belonged to the old thing.
func (c *Creature) attend() (shifted bool) {
	cell, _ := strongest(c.outputs[genome.AttentionLobe][:c.meanings.Nouns])
	if Noun(cell) == c.now.It {
		return false
	}
	c.now.It = Noun(cell)
	clear(c.states[genome.SourceLobe])
	clear(c.states[genome.GeneralSenseLobe])
	return true
}
