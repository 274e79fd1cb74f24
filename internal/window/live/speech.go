package live

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"savannah/creature"
	"savannah/internal/window/view"
	"savannah/world"
)

// Say speaks at a square while pointing at a kind of thing, or at "". If the text cannot be said, it tells the user why and returns false.
func (r *Run) Say(at world.Point, text, pointed string) bool {
	say := world.Gesture{Kind: world.HandSay, At: at}
	if say.Addressee, text = cutName(text, r.latest.Load().Actors); say.Addressee != "" && pointed == view.Creature {
		pointed = "" // one points at whom one is talking to
	}
	if say.Addressee == "" || text != "" {
		var err error
		if say.Words, err = wordsOf(text, pointed); err != nil {
			r.post(func(g *game) { g.failed("say that", err) })
			return false
		}
	}
	r.gestureAndStep("say that", say)
	return true
}

const punctuation = ".,:!?"

// cutName takes the longest name of a living creature from the start or the end of what was typed.
// A name that is also a plain word counts only at the start, with a comma or a colon after it.
func cutName(text string, actors []view.Actor) (name, rest string) {
	typed, longest := strings.Fields(text), 0
	same := func(a, b string) bool {
		return strings.EqualFold(strings.TrimRight(a, punctuation), strings.TrimRight(b, punctuation))
	}
	rest = text
	for _, actor := range actors {
		parts := strings.Fields(actor.Name)
		n := len(parts)
		if actor.Kind != view.Creature || n <= longest || n > len(typed) {
			continue
		}
		plain := creature.IsVerdict(actor.Name) || slices.Contains(creature.Meanings(), strings.ToLower(actor.Name))
		switch {
		case slices.EqualFunc(typed[:n], parts, same) && (!plain || strings.ContainsAny(typed[0], ",:")):
			name, rest, longest = actor.Name, strings.Join(typed[n:], " "), n
		case slices.EqualFunc(typed[len(typed)-n:], parts, same) && !plain:
			name, rest, longest = actor.Name, strings.Join(typed[:len(typed)-n], " "), n
		}
	}
	return name, rest
}

// nouns gives a creature's name for the kinds of thing that the world calls otherwise.
var nouns = map[string]string{"ground-predator": "predator", "air-predator": "predator", "bystander": "animal"}

// wordsOf splits what was typed. The hand acts out a word that is the plain name of a meaning;
// if the last word is any other, apart from "yes" and "no", it shows what it is pointing at.
func wordsOf(text, pointed string) (words [2]world.Word, err error) {
	typed, meanings := strings.Fields(strings.ToLower(text)), creature.Meanings()
	for i, word := range typed {
		typed[i] = cmp.Or(strings.TrimRight(word, punctuation), word)
	}
	if joined := strings.Join(typed, "-"); slices.Contains(meanings, joined) {
		typed = []string{joined}
	}
	if len(typed) == 0 || len(typed) > len(words) {
		return words, errors.New("creatures follow a name and one or two words, such as \"eat fruit\"")
	}
	for i, word := range typed {
		if words[i].Text = word; len(word) > world.MaxWordBytes {
			return words, errors.New("that word is too long for a creature to learn")
		}
		if slices.Contains(meanings, word) {
			words[i].Shown = word
		} else if i == len(typed)-1 && !creature.IsVerdict(word) {
			words[i].Shown = cmp.Or(nouns[pointed], pointed)
		}
	}
	return words, nil
}
