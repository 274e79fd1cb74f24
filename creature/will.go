package creature

import (
	"math/bits"

	"savannah/world"
)

// willWeight lets a verb at its extreme outweigh any innate score.
const willWeight = 2

// futileBias holds back the use of a thing that is not there, whenever anything else is held back.
const futileBias = -255

// hasWill reports whether genes have bound any cell to a verb.
func (c *Creature) hasWill() bool { return len(c.expressed.bound.wills) > 0 }

// will is how far the cells bound to each verb are from their lobes' rest.
func (c *Creature) will() (will [verbCells]int16) {
	for _, r := range c.expressed.bound.wills {
		rest, states := c.brain.Lobe(int(r.lobe)).Rest(), c.states[r.lobe][r.cell:r.cell+r.count]
		verbs := will[r.first:][:len(states)]
		for i, state := range states {
			bias, earlier := willWeight*(int16(state)-int16(rest)), verbs[i]
			if bias == 0 {
				bias = earlier
			}
			verbs[i] = bias
		}
	}
	return will
}

// applyWill favours the one action that best carries out each wanted verb, and
// holds back every action that would amount to an unwanted one.
func (c *Creature) applyWill(s *world.Senses, attended sighting) {
	will := c.will()
	if will[Overlook] > 0 {
		c.overlook(s, attended)
	}
	will[Overlook], will[Speak] = 0, 0 // these take no step
	var wanted uint64                  // a bit for each verb
	var signs int16
	for verb := len(will) - 1; verb >= 0; verb-- {
		wanted += wanted + uint64(-int64(will[verb]))>>63
		signs |= will[verb]
	}
	biases := &c.condition.Biases
	if signs < 0 {
		holdBack(biases, &will, s, attended)
	} else if wanted == 0 {
		return
	}
	for ; wanted != 0; wanted &= wanted - 1 {
		verb := bits.TrailingZeros64(wanted)
		if action, possible := actionFor(Verb(verb), attended, c.condition.Heading, s); possible {
			biases[action] += will[verb]
		}
	}
	for action, bias := range biases {
		c.condition.Scores[action] += bias
	}
}

// holdBack gives each action the reluctance for the verb that it would amount to.
func holdBack(biases *scores, will *[verbCells]int16, s *world.Senses, attended sighting) {
	for action, verb := range verbsOf(attended) {
		biases[action] = min(will[verb], 0)
	}
	for action := int(world.Clean); action < world.ActionCount; action++ {
		switch deed := fixedDeeds[action]; {
		case deed.Noun != Nothing && !inReach(deed.Noun, s):
			biases[action] = futileBias // or it would fill the gap, and get the credit
		case deed.Noun == Nothing || deed.Noun == attended.noun: // one thing says nothing about another
			biases[action] = min(will[deed.Verb], 0)
		}
	}
}

// inReach reports whether a thing can be used from where the creature stands.
func inReach(noun Noun, s *world.Senses) bool {
	return s.Levels[noun.Field().Here()] > 0 || noun == OtherCreature && s.Levels[world.Courted] > 0
}

// directedVerbs holds deedOf's verb for each directed action, by whether the attended
// thing is here, whether it is elsewhere, and which way.
var directedVerbs = func() (table [2][2][world.Directions][world.Clean]Verb) {
	for i := range 4 * world.Directions {
		attended := sighting{here: uint8(i & 1), away: uint8(i >> 1 & 1), toward: world.Direction(i >> 2)}
		for action := range world.Clean {
			table[attended.here][attended.away][attended.toward][action] = deedOf(action, attended).Verb
		}
	}
	return table
}()

func verbsOf(attended sighting) *[world.Clean]Verb {
	return &directedVerbs[min(attended.here, 1)][min(attended.away, 1)][attended.toward]
}
