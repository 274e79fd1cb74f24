package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// hunter is how one kind of predator hunts.
type hunter struct {
	sightSquared int    // the farthest that it sees, squared and rounded down
	fastest      int    // squares in a step of a chase; the slowest is one
	patience     [2]int // the least and most steps before it gives up
	blow         *blow
}

// hunt looks for a quarry or chases one. It reports whether the predator is
// taken up with that for this step.
func (a *animal) hunt(w *World, h *hunter) bool {
	if a.Quarry == 0 {
		if !a.Eager || w.now < a.Rested {
			return false
		}
		if a.Quarry = a.spot(w, h); a.Quarry == 0 {
			return false
		}
		a.Patience = a.Random.Between(h.patience[0], h.patience[1])
	}
	slot, alive := w.slots[a.Quarry]
	if !alive || a.Patience == 0 || w.bodies[slot].safe(w) {
		a.Quarry, a.Patience, a.Rested = 0, 0, w.now+predatorRest
		return false
	}
	a.Patience--
	a.chase(w, h, &w.bodies[slot].Body)
	return true
}

// chase closes on a quarry that the predator keeps in sight, and attacks it. A
// quarry that hides well is lost for the step.
func (a *animal) chase(w *World, h *hunter, quarry *Body) {
	inSight, escape := min(One, keenness*quarry.visibility(w)), quarry.escape(w)
	if a.Random.Chance(inSight) {
		for range a.Random.Between(1, h.fastest) {
			if a.to != quarry.At {
				a.to = a.to.Step(a.to.Bearing(quarry.At))
			}
		}
		a.caught = a.to == quarry.At && !a.Random.Chance(escape)
	}
	inReach := Fixed(fixed.Clamp(h.fastest+1-a.At.Moves(quarry.At), 0, h.fastest)) * One / Fixed(h.fastest)
	w.luck.recordRisk(quarry, h.blow, w.rules.damage, inSight.Times(inReach).Times(One-escape), a.caught)
}

// visibility is how easily a body is seen, for its action and its vegetation.
func (b *Body) visibility(w *World) Fixed {
	hidden := fixed.FromLevel(w.grid.square(b.At).Vegetation).Times(concealment)
	return w.rules.efforts[b.Action].conspicuous.Times(One - hidden)
}

// spot returns the nearest body that the predator notices in this step, or 0.
func (a *animal) spot(w *World, h *hunter) ID {
	if len(w.bodies) == 1 && a.At.Moves(w.bodies[0].At) > space.Nearby {
		return 0 // as most of a lone life's are, and it is quicker than a search
	}
	centre := w.grid.Cell(a.At)
	nearest, found := h.sightSquared+1, ID(0)
	for near := w.bodyIndex.Around(centre); near != 0; {
		offset := near.Pop()
		at := centre + w.grid.Offset(offset)
		if offset.LengthSquared() >= nearest || w.grid.squares[at].Terrain == DenSite {
			continue
		}
		// One roll serves a square, and its most visible body is the one seen.
		var plainest *Body
		for slot := range w.bodyIndex.In(at, markCreature) {
			if b := &w.bodies[slot].Body; !b.Held && (plainest == nil || w.moreVisible(b, plainest)) {
				plainest = b
			}
		}
		if plainest == nil {
			continue
		}
		chance := plainest.visibility(w).Times(spotting[offset.Moves(Point{})])
		if w.luck.recordRisk(plainest, h.blow, w.rules.damage, chance, a.Random.Chance(chance)) {
			nearest, found = offset.LengthSquared(), plainest.ID
		}
	}
	return found
}

func (w *World) moreVisible(b, than *Body) bool {
	mine, theirs := b.visibility(w), than.visibility(w)
	return mine > theirs || mine == theirs && w.tieBreak(b.ID) < w.tieBreak(than.ID)
}
