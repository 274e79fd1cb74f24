package live

import (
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
