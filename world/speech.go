package world

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// The limits of what the hand may say or teach.
const (
	MaxWordBytes = 32 // which is also the longest that a creature can learn
	MaxName      = 40 // characters in a creature's name
	MaxLessons   = 1000
)

// listen lets a body hear the nearest other that spoke in this step.
func (b *body) listen(w *World) {
	var speaker *body
	centre, nearest := w.grid.Cell(b.At), 0
	for near := w.bodyIndex.Around(centre); near != 0; {
		offset := near.Pop()
		for slot := range w.bodyIndex.In(centre+w.grid.Offset(offset), markSpeaking) {
			other, far := w.bodies[slot], offset.LengthSquared()
			if other != b && (speaker == nil || far < nearest || far == nearest && w.tieBreak(other.ID) < w.tieBreak(speaker.ID)) {
				speaker, nearest = other, far
			}
		}
	}
	if speaker != nil {
		b.Heard = speaker.Said
	}
}

// inEarshot yields the bodies that the hand or the machine reaches from a square.
func (w *World) inEarshot(centre Point) func(yield func(*body) bool) {
	return func(yield func(*body) bool) {
		from, to := w.grid.Confine(centre.Minus(Point{X: Earshot, Y: Earshot})), w.grid.Confine(centre.Plus(Point{X: Earshot, Y: Earshot}))
		for y := from.Y; y <= to.Y; y++ {
			for x := from.X; x <= to.X; x++ {
				for slot := range w.bodyIndex.In(w.grid.Cell(Point{X: x, Y: y}), markCreature) {
					if !yield(w.bodies[slot]) {
						return
					}
				}
			}
		}
	}
}

// announce makes words heard, over any that were spoken earlier in the step.
func (w *World) announce(from Point, words Utterance) {
	for b := range w.inEarshot(from) {
		b.Heard = words
	}
}

// Lesson is what the teaching machine last said, and whether it is saying it
// now, to be heard in the next step.
func (w *World) Lesson() (lesson Utterance, saying bool) { return w.lessonAt(w.now) }

func (w *World) lessonAt(t Time) (Utterance, bool) {
	if len(w.lessons) == 0 {
		return Utterance{}, false
	}
	lesson := w.lessons[int(t/lessonSteps)%len(w.lessons)]
	lesson.Speaker = SpeakerMachine
	return lesson, t%lessonSteps == 0
}

// teach puts the one machine on a square with new lessons.
func (w *World) teach(at Point, lessons []Utterance) {
	w.lessons = slices.Clone(lessons)
	if slot := slices.IndexFunc(w.items, func(i Item) bool { return i.Kind == Machine }); slot >= 0 {
		w.moveItem(slot, at)
	} else {
		w.addItem(Item{ID: w.newID(), Kind: Machine, At: at})
	}
}

func checkSpeech(utterances ...Utterance) error {
	if len(utterances) > MaxLessons {
		return fmt.Errorf("%d lessons are too many; the machine holds %d", len(utterances), MaxLessons)
	}
	for _, u := range utterances {
		if length := utf8.RuneCountInString(u.Addressee); length > MaxName {
			return fmt.Errorf("a name of %d characters is too long; the limit is %d", length, MaxName)
		}
		for _, word := range u.Words {
			if longest := max(len(word.Text), len(word.Shown)); longest > MaxWordBytes {
				return fmt.Errorf("a word of %d bytes is too long; the limit is %d", longest, MaxWordBytes)
			}
		}
	}
	return nil
}
