package world

import (
	"errors"
	"slices"
)

// GestureKind is a thing that the hand can do.
type GestureKind uint8

// The gestures. Each first brings the hand, with what it holds, to the Target if
// there is one and otherwise to At.
const (
	HandMove   GestureKind = iota
	HandWave               // sensed as Waved by those in earshot
	HandPet                // the Target senses Petted
	HandSlap               // the Target senses Slapped, and is not harmed
	HandSay                // the Addressee and the Words are heard by those in earshot
	HandPickUp             // the Target, a body or an item; without one, a helping of the fruit or cereal growing At
	HandDrop
	HandTeach // sets the teaching machine down, to say Lessons in turn
	HandLeave // drops what it holds and is no longer seen
)

// Gesture is one input from the hand, as plain data that can be saved.
type Gesture struct {
	When      Time // filled in by Apply
	Kind      GestureKind
	At        Point
	Target    ID
	Addressee string `json:",omitempty"`
	Words     [2]Word
	Lessons   []Utterance
}

// Apply makes a gesture now, between two steps, and records it. One that cannot
// be made returns an error and changes nothing.
func (w *World) Apply(g Gesture) error {
	g.When = w.now
	at, err := w.checkGesture(&g)
	if err != nil {
		return err
	}
	w.moveHand(at)
	switch g.Kind {
	case HandWave:
		for b := range w.inEarshot(at) {
			b.feel(Waved, 255)
		}
	case HandPet:
		w.bodies[w.slots[g.Target]].feel(Petted, 255)
	case HandSlap:
		w.bodies[w.slots[g.Target]].feel(Slapped, 255)
	case HandSay:
		w.announce(at, Utterance{g.Addressee, g.Words, SpeakerHand})
	case HandPickUp:
		w.pickUp(g.Target)
	case HandDrop:
		w.letGo()
	case HandTeach:
		w.teach(at, g.Lessons)
	case HandLeave:
		w.letGo()
		w.grid.Marks[w.grid.Cell(at)] &^= markHand
		w.hand = HandState{}
	}
	g.Lessons = slices.Clone(g.Lessons)
	w.recorded = append(w.recorded, g)
	return nil
}

// Why a gesture cannot be made.
var (
	ErrNoTarget  = errors.New("there is nothing there to touch")
	ErrHandFull  = errors.New("the hand is full; drop what it holds first")
	ErrHandEmpty = errors.New("the hand holds nothing")
)

// checkGesture checks a gesture and returns the square where it happens.
func (w *World) checkGesture(g *Gesture) (Point, error) {
	at := g.At
	bodySlot, isBody := w.slots[g.Target]
	itemSlot, isItem := w.itemSlots[g.Target]
	if isBody {
		at = w.bodies[bodySlot].At
	} else if isItem {
		at = w.items[itemSlot].At
	}
	switch {
	case g.Kind > HandLeave:
		return at, errors.New("the gesture is of no known kind")
	case g.Target != 0 && !isBody && !isItem, (g.Kind == HandPet || g.Kind == HandSlap) && !isBody:
		return at, ErrNoTarget
	case !w.grid.Contains(at):
		return at, w.grid.require(at)
	case g.Kind == HandPickUp && w.hand.Holding != 0:
		return at, ErrHandFull
	case g.Kind == HandPickUp && g.Target == 0 && !w.pickable(w.grid.square(at)):
		return at, ErrNoTarget
	case g.Kind == HandDrop && w.hand.Holding == 0:
		return at, ErrHandEmpty
	}
	return at, errors.Join(checkSpeech(Utterance{Addressee: g.Addressee, Words: g.Words}), checkSpeech(g.Lessons...))
}

// TakeGestures returns the gestures made since it was last called.
func (w *World) TakeGestures() []Gesture {
	taken := w.recorded
	w.recorded = nil
	return taken
}

// Replay makes recorded gestures again, each before the step of its When. From
// the state in which they were first made, it gives the same run. It skips any
// whose time has passed or that cannot be made.
func (w *World) Replay(gestures []Gesture) { w.replay = slices.Clone(gestures) }

func (w *World) replayGestures() {
	for ; len(w.replay) > 0 && w.replay[0].When <= w.now; w.replay = w.replay[1:] {
		if w.replay[0].When == w.now {
			_ = w.Apply(w.replay[0]) // a refused gesture changes nothing
		}
	}
}
