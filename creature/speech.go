package creature

import (
	"savannah/genome"
	"savannah/world"
)

const (
	// speechGap is the fewest steps between remarks that nobody asked for.
	speechGap = 60
	// pressingNeed is the drive level that is worth mentioning.
	pressingNeed = 96
	// overheard is how strongly another creature's word excites its cell; the hand's gives 255.
	overheard = 64
	// babble stands for any word not yet learned.
	babble = "bib"
)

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
	for place, word := range heard.Words {
		if word.Text == "" {
			continue
		}
		c.condition.Words.learn(word.Text, word.Shown, lesson)
		meaning := c.condition.Words.meaningOf(word.Text)
		if meaning == "" {
			c.stimulate(genome.EventUnknownWord, source, 255)
			if heard.Speaker == world.SpeakerHand {
				c.condition.Words.learn(word.Text, c.guess(place == 0 && heard.Words[1].Text != ""), guessedLesson)
			}
		} else if verb, isVerb := VerbNamed(meaning); isVerb && int(verb) < c.meanings.Verbs {
			raise(&c.states[genome.VerbLobe][verb], level)
		} else if noun, isNoun := NounNamed(meaning); isNoun && int(noun) < c.meanings.Nouns {
			raise(&c.states[genome.NounLobe][noun], level)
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

// speak answers the hand and the teaching machine, and passes a remark when the brain wants to.
func (c *Creature) speak(heard *world.Utterance, wanted bool) {
	c.condition.Speech = world.Utterance{}
	switch {
	case heard.Speaker == world.SpeakerHand:
		c.answer(heard)
	case heard.Speaker == world.SpeakerMachine:
		c.say(heard.Words[0].Shown, heard.Words[1].Shown)
	case wanted && len(c.condition.Words) > 0 && c.condition.Age >= c.condition.NextRemark && !c.asleep():
		c.sayUnasked()
	}
}

// answer repeats what was understood, or else remarks.
func (c *Creature) answer(heard *world.Utterance) {
	first, second := c.condition.Words.meaningOf(heard.Words[0].Text), c.condition.Words.meaningOf(heard.Words[1].Text)
	if first == "" && second == "" {
		c.sayUnasked()
		return
	}
	c.say(first, second)
}

// sayUnasked names the deed in hand or, failing that, the strongest need.
func (c *Creature) sayUnasked() {
	drives := c.Drives()
	if c.condition.Attended != OtherCreature {
		drives[genome.DriveSex] = 0 // an adult's is always high, and would drown the rest
	}
	need, level := strongest(drives[:len(needNames)])
	switch deed := c.condition.Deed; {
	case deed.Noun != Nothing:
		c.say(deed.Verb.String(), deed.Noun.String())
	case level >= pressingNeed:
		c.say(needNames[need], "")
	default:
		c.say(c.condition.Attended.String(), "")
	}
}

func (c *Creature) say(first, second string) {
	speech := world.Utterance{Speaker: world.SpeakerCreature}
	speech.Words[0].Text = babble
	spoken := 0
	for _, meaning := range [...]string{first, second} {
		if meaning == "" {
			continue
		}
		speech.Words[spoken] = world.Word{Text: babble}
		if text := c.condition.Words.wordFor(meaning); text != "" {
			speech.Words[spoken] = world.Word{Text: text, Shown: meaning}
		}
		spoken++
	}
	c.condition.Speech, c.condition.NextRemark = speech, c.condition.Age+speechGap
}

// Speech is what the creature said in its last step; the speaker is Nobody if it was silent.
func (c *Creature) Speech() world.Utterance { return c.condition.Speech }
