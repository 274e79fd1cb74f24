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
	// babble stands for any word not yet learned.
	babble = "bib"
)

// speak answers the hand and the teaching machine, and passes a remark when the brain wants to.
func (c *Creature) speak(heard *world.Utterance, wanted bool) {
	c.condition.Speech = world.Utterance{}
	switch {
	case heard.Speaker == world.SpeakerHand && c.isAddressed(heard):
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
