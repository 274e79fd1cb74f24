package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

const (
	foundersBite = 0.3 * One  // mean health that one founder's bite takes from another
	riposte      = 0.25 * One // share of its own bite that a waking victim gives back
)

var biteLuck = fixed.Range(0.5*One, 1.5*One)

// attack bites the smallest creature in reach, of whatever kind. It may get away, or bite back.
func (foodWeb) attack(w *World, b *body) bool {
	victim := b.smallestInReach(w)
	if victim == nil || b.death != Alive {
		return false
	}
	// Legs multiply the odds of escape, and the attacker's divide them.
	escape := victim.escape(w)
	away, caught := escape.Times(victim.physique.legs), (One - escape).Times(b.physique.legs)
	if b.Random.Chance(away.Over(away + caught)) {
		return false
	}
	b.wound(victim, One)
	if victim.death == Alive && victim.Action != Sleep {
		victim.wound(b, riposte)
	}
	return true
}

// smallestInReach looks in and next to the body's square, as things stood when the step began.
func (b *body) smallestInReach(w *World) (smallest *body) {
	for moves := range 2 {
		for p := range space.Ring(b.At, moves) {
			for slot := range w.bodyIndex.In(w.grid.Cell(p), markCreature) {
				other := w.bodies[slot]
				if other == b || other.death != Alive || other.safe(w) {
					continue
				}
				if smallest == nil || other.mass() < smallest.mass() || other.mass() == smallest.mass() && w.tieBreak(other.ID) < w.tieBreak(smallest.ID) {
					smallest = other
				}
			}
		}
	}
	return smallest
}

// wound deals some share of a bite, which is the worse for size and teeth, and the less for the victim's size and hide.
func (b *body) wound(victim *body, share Fixed) {
	force := b.mass().Times(b.physique.teeth).Over(victim.mass().Times(victim.Anatomy.Hide))
	damage := min(One, force.Times(share.Times(foundersBite)).Times(b.Random.Within(biteLuck)))
	victim.feel(Hurt, damage.Level())
	if victim.changeHealth(-damage, ByCreature); victim.death == ByCreature {
		victim.killer = b.ID
	}
}
