package window

import (
	"savannah/internal/window/scene"
	"savannah/internal/window/sound"
	"savannah/internal/window/view"
	"savannah/world"
)

// hand is the user's hand. It is in the world only from a gesture until it has
// been idle for a while, so that merely watching changes nothing.
type hand struct {
	carrying bool
	present  bool
	square   world.Point
	acted    float64 // when it last gestured

	touch   scene.Touch // or zero, with waving, for its last gesture
	waving  bool
	touched view.ID
	said    string

	credited   view.Credit
	creditedAt float64
}

// Durations, in seconds.
const (
	handIdleTime = 12
	gestureTime  = .6
	speechTime   = 2
	creditTime   = 2.5
)

// noteGesture notes that the hand has just acted, and so has entered the world.
func (a *App) noteGesture() {
	h := &a.hand
	h.present, h.acted, h.square = true, a.clock, a.handSquare()
	h.touch, h.waving, h.said = 0, false, ""
}

// handSquare is under the pointer or, while that is busy with a panel, at the selected creature.
func (a *App) handSquare() world.Point {
	if actor := a.snapshot.Find(a.scene.Selected); actor != nil && !a.hand.carrying && !a.pointing() {
		return actor.Square
	}
	return a.pointedSquare()
}

func (a *App) pointing() bool { return a.pointer.inWindow && !a.overPanel() }

// touchSelected pets or slaps the selected creature, which cannot miss, or else the one under the pointer.
func (a *App) touchSelected(touch scene.Touch) {
	if a.snapshot.Find(a.scene.Selected) == nil {
		a.selectCreature(a.creatureAtPointer())
	}
	if actor := a.requireSelected(); actor != nil {
		a.touch(actor.ID, touch)
	}
}

func (a *App) touch(id view.ID, touch scene.Touch) {
	a.noteGesture()
	a.hand.touch, a.hand.touched = touch, id
	a.scene.Touched(id, touch)
	a.playTouch(id, touch)
	if touch == scene.Pet {
		a.run.Pet(id)
	} else {
		a.run.Slap(id)
	}
}

func (a *App) wave() {
	a.noteGesture()
	a.hand.waving = true
	a.play(sound.Wave)
	a.run.Wave(a.hand.square)
}

func (a *App) speak(text string) {
	if a.run.Say(a.handSquare(), text, a.pointedThing()) {
		a.noteGesture()
		a.hand.said = text
	}
}

// pointedThing names what the hand would be showing if it spoke now.
func (a *App) pointedThing() string {
	if !a.pointing() {
		return ""
	}
	return a.scene.KindAt(a.pointer.x, a.pointer.y)
}

func (a *App) dropCarried() {
	if a.hand.carrying {
		a.noteGesture()
		a.hand.carrying = false
		a.play(sound.Drop)
		a.run.Drop(a.hand.square)
	}
}

// moveHand keeps the hand in the world under the pointer, and takes it out once it is idle.
func (a *App) moveHand() {
	h := &a.hand
	a.scene.Hand, a.scene.Hovered = a.scene.Camera.ToLand(a.pointer.x, a.pointer.y), view.ID{}
	if a.pointing() {
		a.scene.Hovered = a.scene.ActorAt(a.pointer.x, a.pointer.y, isCreature)
	}
	switch {
	case !h.present && !h.carrying:
	case !h.carrying && a.clock > h.acted+handIdleTime:
		h.present = false
		a.run.RemoveHand()
	case (h.carrying || a.pointing()) && a.pointedSquare() != h.square:
		h.square = a.pointedSquare()
		a.run.MoveHand(h.square)
	}
}
