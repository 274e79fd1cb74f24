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

// Pet rewards a creature.
func (r *Run) Pet(id view.ID) {
	r.gestureAndStep("pet", world.Gesture{Kind: world.HandPet, Target: id.Number})
}

// Slap punishes a creature.
func (r *Run) Slap(id view.ID) {
	r.gestureAndStep("slap", world.Gesture{Kind: world.HandSlap, Target: id.Number})
}

// Wave draws the attention of those near a square.
func (r *Run) Wave(at world.Point) {
	r.gestureAndStep("wave", world.Gesture{Kind: world.HandWave, At: at})
}

// MoveHand brings the hand, and what it holds, to a square.
func (r *Run) MoveHand(to world.Point) {
	r.gesture("move", world.Gesture{Kind: world.HandMove, At: to})
}

// PickUp takes hold of a creature or an item.
func (r *Run) PickUp(id view.ID) {
	r.gesture("pick up", world.Gesture{Kind: world.HandPickUp, Target: id.Number})
}

// PickFood picks the food that grows on a square.
func (r *Run) PickFood(at world.Point) {
	r.gesture("pick", world.Gesture{Kind: world.HandPickUp, At: at})
}

// Drop lets go on a square.
func (r *Run) Drop(at world.Point) { r.gesture("drop", world.Gesture{Kind: world.HandDrop, At: at}) }

// RemoveHand takes the hand out of the world.
func (r *Run) RemoveHand() { r.post((*game).removeHand) }

func (g *game) removeHand() {
	if hand := g.world.Hand(); hand.Present {
		g.apply("withdraw", world.Gesture{Kind: world.HandLeave, At: hand.At})
	}
}

// Say speaks at a square while pointing at a kind of thing, or at "". If the text cannot be said, it tells the user why and returns false.
func (r *Run) Say(at world.Point, text, pointed string) bool {
	words, err := wordsOf(text, pointed)
	if err != nil {
		r.post(func(g *game) { g.failed("say that", err) })
		return false
	}
	r.gestureAndStep("say that", world.Gesture{Kind: world.HandSay, At: at, Words: words})
	return true
}

// nouns gives a creature's name for the kinds of thing that the world calls otherwise.
var nouns = map[string]string{"ground-predator": "predator", "air-predator": "predator", "bystander": "animal"}

// wordsOf splits what was typed. The hand acts out a word that is the plain name
// of a meaning; if the last word is any other, it shows what it is pointing at.
func wordsOf(text, pointed string) (words [2]world.Word, err error) {
	typed := strings.Fields(strings.ToLower(text))
	if len(typed) == 0 || len(typed) > len(words) {
		return words, errors.New("creatures follow one or two words, such as \"eat fruit\"")
	}
	meanings := creature.Meanings()
	for i, word := range typed {
		words[i].Text = cmp.Or(strings.TrimRight(word, ".,!?"), word)
		if len(words[i].Text) > world.MaxWordBytes {
			return words, errors.New("that word is too long for a creature to learn")
		}
		if slices.Contains(meanings, words[i].Text) {
			words[i].Shown = words[i].Text
		} else if i == len(typed)-1 {
			words[i].Shown = cmp.Or(nouns[pointed], pointed)
		}
	}
	return words, nil
}

// gesture makes a gesture whose effect shows at once.
func (r *Run) gesture(doing string, gesture world.Gesture) {
	r.post(func(g *game) { g.apply(doing, gesture) })
}

// gestureAndStep makes a gesture that is only felt in a step, so a paused run takes one.
func (r *Run) gestureAndStep(doing string, gesture world.Gesture) {
	r.post(func(g *game) {
		if g.apply(doing, gesture) && g.pacer.pace == 0 {
			g.step()
		}
	})
}

func (g *game) apply(doing string, gesture world.Gesture) bool {
	g.unsaved = true
	return !g.failed(doing, g.world.Apply(gesture))
}
