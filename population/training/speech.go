package training

import (
	"math/rand/v2"
	"strings"

	"savannah/population"
	"savannah/world"
)

// call is the gesture that says a lesson's words and name, or the zero one if it has none.
func (p *Pupil) call(l Lesson, rng *rand.Rand) (g world.Gesture) {
	said := 0
	for _, cue := range l.Cues {
		switch word, heard := cue.word(); {
		case heard:
			g.Words[said].Text = word
			said++
		case cue == HearsName:
			g.Addressee = p.name
		case cue == HearsAnotherName:
			for g.Addressee == "" || strings.EqualFold(g.Addressee, p.name) {
				g.Addressee = population.CreatureName(rng, p.creature.Sex())
			}
		default:
			continue
		}
		g.Kind = world.HandSay
	}
	return g
}

// speak says what is due at a step of the window: the lesson's words and, if the pupil
// is being guided, the deed that is next. The two take turns.
func (o *opportunity) speak(step, stepOfLink, link int) {
	switch {
	case !o.guided && step%repeatSteps == 0:
		o.gesture(o.call)
	case o.guided && stepOfLink%repeatSteps == 0:
		o.gesture(o.command(o.lesson.Deeds[link]))
	case o.guided && stepOfLink%repeatSteps == repeatSteps-1:
		o.gesture(o.call)
	}
}

// command says a deed in the creature's own words. The hand shows what they mean
// as it speaks, so a creature that had none learns the plain ones.
func (p *Pupil) command(d Deed) world.Gesture {
	say := world.Gesture{Kind: world.HandSay}
	vocabulary := p.creature.Vocabulary()
	for i, meaning := range [...]string{verbs[d.Verb].command.String(), d.Thing.String()} {
		say.Words[i] = world.Word{Text: meaning, Shown: meaning}
		for _, entry := range vocabulary {
			if entry.Meaning == meaning && entry.Known() {
				say.Words[i].Text = entry.Word
			}
		}
	}
	return say
}
