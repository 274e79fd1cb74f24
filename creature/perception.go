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
	s = c.noticed(s)
	if c.asleep() && len(c.condition.Dreams) > 0 {
		c.dream()
	}
	c.condition.Loci.writeEmitters(s, c.condition.Action, c.condition.Gamete)
	copy(c.states[genome.DriveLobe][:c.meanings.Drives], c.condition.Loci.drives()[:])
	c.receiveEvents(s)
	if s.Heard.Speaker != world.Nobody {
		c.hear(&s.Heard)
	}
	present := c.trackNouns(s)
	c.describeAttended(s)
	c.writeBoundSenses(s, present)
	c.barChoices(c.barredVerbs(), ^uint64(present))
}

// describeAttended says what the attended thing is like.
func (c *Creature) describeAttended(s *world.Senses) {
	general := c.states[genome.GeneralSenseLobe]
	if *s.Ring(world.Edge) != [world.Directions]uint8{} {
		_, general[nearWall] = strongest(s.Ring(world.Edge)[:])
	}
	switch attended := c.condition.Attended; attended {
	case Nothing:
		return
	case OtherCreature:
		general[itIsCreature] = 255
		if locate(s, attended, c.condition.Heading).field == world.Partner {
			general[itIsOtherSex] = 255
		}
	default:
		general[itIsObject] = 255
	}
	for _, field := range things[c.condition.Attended].fields {
		if s.Levels[field.Here()] > 0 {
			general[itIsNear] = 255
		}
	}
}

// barChoices keeps verbs that cannot be done, and things that are not there, from winning.
func (c *Creature) barChoices(verbs, nouns uint64) {
	if c.hasFixedLobes() {
		c.brain.Lobe(genome.DecisionLobe).Bar(verbs)
		c.brain.Lobe(genome.AttentionLobe).Bar(nouns)
	}
}

// updateAttention follows the attention lobe. As in the game, a shift clears what
// belonged to the old thing.
func (c *Creature) updateAttention() (shifted bool) {
	cell, _ := strongest(c.outputs[genome.AttentionLobe][:c.meanings.Nouns])
	if Noun(cell) == c.condition.Attended {
		return false
	}
	c.condition.Attended = Noun(cell)
	clear(c.states[genome.SourceLobe])
	clear(c.states[genome.GeneralSenseLobe])
	return true
}
