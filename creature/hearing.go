package creature

import (
	"slices"
	"strings"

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
	if fromHand && heard.Addressee != "" {
		c.ring(heard.Addressee)
	}
	if !c.isAddressed(heard) {
		return
	}
	var cues [len(heard.Words)]string
	command := false
	for place, word := range heard.Words {
		if word.Text == "" || fromHand && c.takeVerdict(word.Text) {
			continue
		}
		c.condition.Words.learn(word.Text, word.Shown, lesson)
		meaning := c.condition.Words.meaningOf(word.Text)
		if meaning == "" {
			c.stimulate(genome.EventUnknownWord, source, 255)
			// To a creature that takes words as cues, one that means nothing is left to do so.
			if cues[place] = word.Text; fromHand && !c.expressed.bound.cueWords {
				c.condition.Words.learn(word.Text, c.guess(place == 0 && heard.Words[1].Text != ""), guessedLesson)
			}
		} else if verb, isVerb := VerbNamed(meaning); isVerb && int(verb) < c.meanings.Verbs {
			raise(&c.states[genome.VerbLobe][verb], level)
			command = true
		} else if noun, isNoun := NounNamed(meaning); isNoun && int(noun) < c.meanings.Nouns {
			raise(&c.states[genome.NounLobe][noun], level)
		}
	}
	// The words of a command are no cues, or a deed that was coaxed would wait for the coaxing.
	for place, word := range heard.Words {
		if fromHand && word.Text != "" && (cues[place] != "" || !command && !c.isVerdict(word.Text)) {
			c.ring(word.Text)
		}
	}
}

// The words that praise and scold, in the order of their events.
var verdicts = []string{"yes", "no"}

// IsVerdict reports whether a word is one of those that praise and scold.
func IsVerdict(text string) bool { return slices.Contains(verdicts, strings.ToLower(text)) }

// Verdict reports whether the creature takes an utterance as praise, and as a scolding.
func (c *Creature) Verdict(heard *world.Utterance) (praised, scolded bool) {
	for _, word := range heard.Words {
		if event, answered := c.verdictEvent(word.Text); answered && heard.Speaker == world.SpeakerHand && c.isAddressed(heard) {
			praised, scolded = praised || event == genome.EventPraised, scolded || event != genome.EventPraised
		}
	}
	return praised, scolded
}

// verdictEvent is the event that a word fires, if it is a verdict and a gene answers it.
func (c *Creature) verdictEvent(text string) (event int, answered bool) {
	place := slices.IndexFunc(verdicts, func(verdict string) bool { return strings.EqualFold(verdict, text) })
	event = genome.EventPraised + place
	return event, place >= 0 && c.answers(event)
}

func (c *Creature) isVerdict(text string) bool {
	_, answered := c.verdictEvent(text)
	return answered
}

// takeVerdict feels praise or a scolding, and reports whether the word was one.
func (c *Creature) takeVerdict(text string) bool {
	event, answered := c.verdictEvent(text)
	if answered {
		c.stimulate(event, Hand, 255)
		c.condition.Credit = c.recentDeed()
	}
	return answered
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
