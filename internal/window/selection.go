package window

import (
	"slices"

	"savannah/internal/window/input"
	"savannah/internal/window/view"
	"savannah/population"
)

func isCreature(id view.ID) bool { return id.Kind == view.Creature }

// selectCreature selects a creature, or nobody.
func (a *App) selectCreature(id view.ID) {
	if a.inspector.ShowCreature(); id != a.scene.Selected || !isCreature(id) {
		a.scene.Selected, a.following = id, false
		a.run.Watch(id)
	}
}

func (a *App) follow(id view.ID) {
	a.selectCreature(id)
	a.following = true
}

// showPage follows a creature, or opens its page if it has gone.
func (a *App) showPage(id population.ID) {
	if i := slices.IndexFunc(a.snapshot.Actors, func(actor view.Actor) bool { return actor.Member.ID == id }); i >= 0 {
		a.follow(a.snapshot.Actors[i].ID)
		return
	}
	a.inspector.ShowCreature()
	a.scene.Selected, a.following = view.ID{}, false
	a.run.Recall(id)
}

// selectNext follows the creature after the selected one or, by -1, before it.
func (a *App) selectNext(by int) {
	var all []view.ID
	for _, actor := range a.snapshot.Actors {
		if isCreature(actor.ID) {
			all = append(all, actor.ID)
		}
	}
	if len(all) == 0 {
		return
	}
	at := slices.Index(all, a.scene.Selected)
	if at < 0 && by < 0 {
		at = 0
	}
	a.follow(all[(at+by+len(all))%len(all)])
}

// panSpeed is how fast the arrow keys slide the land, in points a second.
const panSpeed = 800

var arrowDirections = map[input.Key][2]float64{input.ArrowLeft: {1, 0}, input.ArrowRight: {-1, 0}, input.ArrowUp: {0, 1}, input.ArrowDown: {0, -1}}

// moveCamera moves the camera by the arrow keys, or after the creature that it follows.
func (a *App) moveCamera(seconds float64) {
	for key := range a.heldArrows {
		a.pan(arrowDirections[key][0]*panSpeed*seconds, arrowDirections[key][1]*panSpeed*seconds)
	}
	// A carried creature is at the pointer, so following it would run away with the land.
	if at, found := a.scene.Where(a.scene.Selected); found && a.following && !a.hand.carrying {
		a.scene.Camera.Chase(at, seconds)
	}
}

func (a *App) pan(dx, dy float64) {
	a.following = false
	a.scene.Camera.Pan(dx, dy)
}

func (a *App) toggleFollowing() { a.following = !a.following }

// requireSelected returns the selected creature, or says that one is needed.
func (a *App) requireSelected() *view.Actor {
	actor := a.snapshot.Find(a.scene.Selected)
	if actor == nil {
		a.showMessage("Click a creature first.")
	}
	return actor
}

func (a *App) export() {
	if actor := a.requireSelected(); actor != nil {
		a.run.Export(actor.ID)
	}
}
