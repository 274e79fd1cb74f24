package creature

import (
	"slices"
	"strings"

	"savannah/world"
)

// LearnedWord is the word that a creature has for one verb, noun or need.
type LearnedWord struct {
	Meaning  string `msgpack:"Meaning"` // the name of a Verb, a Noun or a need
	Word     string `msgpack:"Word"`
	Strength uint8  `msgpack:"Strength"`
}

// Known reports whether the word is learned well enough to use and to act on.
func (e LearnedWord) Known() bool { return e.Strength >= knownStrength }

// How much one hearing teaches, by who spoke. A creature must be heard twice.
const (
	knownStrength = 64
	shownLesson   = 128
	guessedLesson = 64
	peerLesson    = 48
)

type lexicon []LearnedWord

func learnable(word, meaning string) bool {
	return word != "" && len(word) <= world.MaxWordBytes && slices.Contains(meanings, meaning)
}

// valid reports whether the words could all have been learned.
func (l lexicon) valid() bool {
	return len(l) <= len(meanings) && !slices.ContainsFunc(l, func(e LearnedWord) bool { return !learnable(e.Word, e.Meaning) })
}

// learn strengthens a word for a meaning, wearing down any rival word for
// that meaning and any rival meaning for that word.
func (l *lexicon) learn(word, meaning string, lesson uint8) {
	if !learnable(word, meaning) {
		return
	}
	held := false
	for i := range *l {
		entry := &(*l)[i]
		switch sameWord, sameMeaning := strings.EqualFold(entry.Word, word), entry.Meaning == meaning; {
		case sameWord && sameMeaning:
			entry.Strength = clampByte(int(entry.Strength) + int(lesson))
			held = true
		case sameWord || sameMeaning:
			entry.Strength -= min(entry.Strength, lesson)
			held = held || sameMeaning && entry.Strength > 0
		}
	}
	*l = slices.DeleteFunc(*l, func(e LearnedWord) bool { return e.Strength == 0 })
	if !held {
		*l = append(*l, LearnedWord{meaning, word, lesson})
	}
}

// meaningOf is the strongest known meaning of a word, or "".
func (l lexicon) meaningOf(word string) string {
	var best LearnedWord
	for _, entry := range l {
		if entry.Known() && entry.Strength > best.Strength && strings.EqualFold(entry.Word, word) {
			best = entry
		}
	}
	return best.Meaning
}

// wordFor is the known word for a meaning, or "".
func (l lexicon) wordFor(meaning string) string {
	for _, entry := range l {
		if entry.Known() && entry.Meaning == meaning {
			return entry.Word
		}
	}
	return ""
}

// needNames says each drive as a creature would.
var needNames = [...]string{
	"hurt", "glum", "hungry", "cold", "hot", "tired", "sleepy", "lonely",
	"crowded", "scared", "bored", "angry", "friendly", "thirsty", "itchy",
}

var meanings = func() (all []string) {
	for _, verb := range []Verb{Eat, Drink, Approach, Flee, Look, Push, Pull, Stop, Rest, Get, Drop, West, East, Clean, LookAround, Pause, Wander, Run, Glance} {
		all = append(all, verb.String())
	}
	for noun := range Noun(nounCells) {
		if name := noun.String(); name != "" {
			all = append(all, name)
		}
	}
	return append(all, needNames[:]...)
}()

// Meanings lists everything that a creature can have a word for: verbs, things, then needs.
func Meanings() []string { return slices.Clone(meanings) }

// Vocabulary lists the words that the creature has begun to learn.
func (c *Creature) Vocabulary() []LearnedWord { return slices.Clone(c.condition.Words) }
