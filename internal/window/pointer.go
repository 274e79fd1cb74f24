package window

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/scene"
	"savannah/internal/window/sound"
	"savannah/internal/window/view"
	"savannah/world"
)

// pointer is the mouse, and the press that it is in the middle of.
type pointer struct {
	x, y     float64
	inWindow bool

	pressX, pressY float64
	// begin is called once the press has moved far enough to be a drag, and returns what the drag does.
	begin func() func(x, y float64)
	drag  func(x, y float64)
}

// dragThreshold is how many points a press may wander and still be a click.
const dragThreshold = 6

func (a *App) handlePointer(event input.Event) {
	p := &a.pointer
	p.inWindow = event.Kind != input.Left
	p.x, p.y = event.X, event.Y
	a.page.PointerX, a.page.PointerY = p.x, p.y
	switch event.Kind {
	case input.Moved:
		if p.begin != nil && math.Hypot(p.x-p.pressX, p.y-p.pressY) > dragThreshold {
			p.drag, p.begin = p.begin(), nil
		}
		if p.drag != nil {
			p.drag(p.x, p.y)
		}
	case input.Pressed:
		a.press(event.Button)
	case input.Released:
		if event.Button != input.Secondary {
			a.letGo()
		}
	case input.Left:
		a.page.PointerX, a.page.PointerY = -1, -1
	case input.Pinched:
		a.zoom(event.Spread, p.x, p.y)
	case input.Scrolled:
		if a.overPanel() {
			a.page.Scroll(event.Scroll)
		} else {
			a.zoom(math.Pow(1.18, event.Scroll), p.x, p.y)
		}
	}
}

func (a *App) letGo() {
	a.pointer.begin, a.pointer.drag = nil, nil
	a.dropCarried()
}

func (a *App) overPanel() bool {
	_, over := a.page.At(a.pointer.x, a.pointer.y)
	return over
}

func (a *App) zoom(factor, x, y float64) {
	if a.following {
		x, y = a.scene.Camera.Viewport.Centre()
	}
	a.scene.Camera.ZoomBy(factor, x, y)
}

func (a *App) zoomAtCentre(factor float64) {
	x, y := a.scene.Camera.Viewport.Centre()
	a.zoom(factor, x, y)
}

func (a *App) press(button input.Button) {
	p := &a.pointer
	if region, over := a.page.At(p.x, p.y); over {
		if button == input.Primary && region.Press != nil {
			region.Press()
		}
		if button == input.Primary && region.Drag != nil {
			p.drag = region.Drag
			p.drag(p.x, p.y)
		}
		return
	}
	if button == input.Secondary {
		if id := a.creatureAtPointer(); isCreature(id) {
			a.selectCreature(id)
			a.touch(id, scene.Pet)
		}
		return
	}
	p.pressX, p.pressY, p.begin = p.x, p.y, a.beginPan
	if button == input.Primary {
		a.grabAtPointer()
	}
}

// creatureAtPointer prefers the selected creature, so that a passer-by does not get its pet.
func (a *App) creatureAtPointer() view.ID {
	if id := a.scene.ActorAt(a.pointer.x, a.pointer.y, func(id view.ID) bool { return id == a.scene.Selected }); isCreature(id) {
		return id
	}
	return a.scene.ActorAt(a.pointer.x, a.pointer.y, isCreature)
}

func portable(id view.ID) bool {
	return art.Animals[id.Kind] == nil
}

// grabAtPointer selects a creature under the pointer, and readies a drag to pick up whatever is there.
func (a *App) grabAtPointer() {
	p := &a.pointer
	carry := func(pickUp func()) {
		p.begin = func() func(x, y float64) {
			a.hand.carrying, a.following = true, false
			a.play(sound.Lift)
			pickUp()
			return nil
		}
	}
	id := a.scene.ActorAt(p.x, p.y, portable)
	if a.scene.Covers(a.scene.Selected, p.x, p.y) && isCreature(id) {
		id = a.scene.Selected // it is drawn in front of its crowd
	}
	if id != (view.ID{}) {
		if isCreature(id) {
			a.selectCreature(id)
		}
		carry(func() { a.run.PickUp(id) })
	} else if site, found := a.scene.FoodAt(p.x, p.y); found {
		carry(func() { a.run.PickFood(site.Square) })
	}
}

func (a *App) beginPan() func(x, y float64) {
	lastX, lastY := a.pointer.pressX, a.pointer.pressY
	return func(x, y float64) {
		a.pan(x-lastX, y-lastY)
		lastX, lastY = x, y
	}
}

// carryOffset is how many squares below the pointer a carried thing seems to touch the ground.
const carryOffset = .4

func (a *App) pointedSquare() world.Point {
	at := a.scene.Camera.ToLand(a.pointer.x, a.pointer.y)
	if a.hand.carrying {
		at.Y += carryOffset
	}
	return at.Square(a.snapshot.Land)
}
