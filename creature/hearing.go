package creature

import (
	"savannah/genome"
	"savannah/world"
)

// overheard is how strongly another creature's word excites its cell; the hand's gives 255.
const overheard = 64

// isAddressed reports whether words were for everyone, or for this creature by name.
func (c *Creature) isAddressed(heard *world.Utterance) bool {
	return heard.Addressee == "" || c.isCalled(heard.Addressee)
}

// hear learns from an utterance and excites the cells of the words it knows.
func (c *Creature) hear(heard *world.Utterance) {
	event, source, level, lesson := genome.EventUserSpoke, Hand, uint8(255), uint8(shownLesson)
	switch heard.Speaker {
	case world.SpeakerCreature:
		event, source, level, lesson = genome.EventCreatureSpoke, OtherCreature, overheard, peerLesson
	case world.SpeakerMachine:
		source, level = Nothing, 0 // a lesson is no command
	}
	c.stimulate(event, source, 255)
	fromHand := heard.Speaker == world.SpeakerHand
	if !c.isAddressed(heard) {
		if fromHand {
			c.ring(anotherName)
		}
		return
	}
	if fromHand && heard.Addressee != "" {
		c.ring(heard.Addressee)
	}
	var unknown [len(heard.Words)]bool
	command := false
	for place, word := range heard.Words {
		if word.Text == "" || fromHand && c.takeVerdict(word.Text) {
			continue
		}
		c.condition.Words.learn(word.Text, word.Shown, lesson)
		meaning := c.condition.Words.meaningOf(word.Text)
		if meaning == "" {
			c.stimulate(genome.EventUnknownWord, source, 255)
			unknown[place] = true
			// A creature that takes words as cues does not guess at their meaning.
			if fromHand && !c.expressed.bound.cueWords {
				c.condition.Words.learn(word.Text, c.guess(place == 0 && heard.Words[1].Text != ""), guessedLesson)
			}
		} else if verb, isVerb := VerbNamed(meaning); isVerb && int(verb) < c.meanings.Verbs {
			raise(&c.states[genome.VerbLobe][verb], level)
			command = true
		} else if noun, isNoun := NounNamed(meaning); isNoun && int(noun) < c.meanings.Nouns {
			raise(&c.states[genome.NounLobe][noun], level)
		}
	}
	// The known words of a command are no cues, or a deed that was taught by
	// command would be done only on command.
	for place, word := range heard.Words {
		if fromHand && word.Text != "" && (unknown[place] || !command && !c.isVerdict(word.Text)) {
			c.ring(word.Text)
		}
	}
}

func raise(cell *uint8, level uint8) { *cell = max(*cell, level) }

// guess takes a new word to name what the creature is doing, if it leads a
// pair, and otherwise what it is attending to.
func (c *Creature) guess(leads bool) string {
	if leads {
		return c.recentDeed().Verb.String()
	}
	return c.condition.Attended.String()
}

// senseMissing is how loudly the thing last named still rings, if it is not there.
func (c *Creature) senseMissing(present nounSet) uint8 {
	named := [nounCells]uint8(c.states[genome.NounLobe])
	if named == [nounCells]uint8{} {
		return 0
	}
	noun, level := strongest(named[:])
	return level &^ levelIf(present>>noun&1 != 0)
}
