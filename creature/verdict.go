package creature

import (
	"slices"
	"strings"

	"savannah/genome"
	"savannah/world"
)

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
