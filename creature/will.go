package creature

import "savannah/world"

// willWeight lets a verb at its extreme outweigh any innate score.
const willWeight = 2

// futileBias holds back the use of a thing that is not there, whenever anything else is held back.
const futileBias = -255

// hasWill reports whether genes have bound any cell to a verb.
func (c *Creature) hasWill() bool { return len(c.expressed.bound.wills) > 0 }

// will is how far the cells bound to each verb are from their lobes' rest.
func (c *Creature) will() (will [verbCells]int16, willing bool) {
	for _, r := range c.expressed.bound.wills {
		rest := c.brain.Lobe(int(r.lobe)).Rest()
		for i, state := range c.states[r.lobe][r.cell : r.cell+r.count] {
			if state != rest {
				will[int(r.first)+i], willing = willWeight*(int16(state)-int16(rest)), true
			}
		}
	}
	return will, willing
}

// applyWill favours the one action that best carries out each wanted verb, and
// holds back every action that would amount to an unwanted one.
func (c *Creature) applyWill(s *world.Senses, attended sighting) {
	will, willing := c.will()
	if !willing {
		return
	}
	if will[Overlook] > 0 {
		c.overlook(s, attended)
	}
	will[Overlook], will[Speak] = 0, 0 // these take no step
	biases, reluctant := &c.condition.Biases, false
	for verb, bias := range will {
		if reluctant = reluctant || bias < 0; bias <= 0 {
			continue
		}
		if action, possible := actionFor(Verb(verb), attended, c.condition.Heading, s); possible {
			biases[action] += bias
		}
	}
	for action := range world.Action(world.ActionCount) {
		if reluctant {
			switch deed := deedOf(action, attended); {
			case action >= world.Clean && deed.Noun != Nothing && !inReach(deed.Noun, s):
				biases[action] += futileBias // or it would fill the gap, and get the credit
			case deed.Noun == Nothing || deed.Noun == attended.noun: // one thing says nothing about another
				biases[action] += min(will[deed.Verb], 0)
			}
		}
		c.condition.Scores[action] += biases[action]
	}
}

// inReach reports whether a thing can be used from where the creature stands.
func inReach(noun Noun, s *world.Senses) bool {
	return s.Levels[noun.Field().Here()] > 0 || noun == OtherCreature && s.Levels[world.Courted] > 0
}
