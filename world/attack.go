package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

const (
	fullBite  = 0.35 * One // mean health that a bite takes, between standard bodies, if the biter lives on meat
	bluntJaws = 0.04 * One // share of that which is left to a gut with no part for meat
	riposte   = 0.25 * One // share of its own bite that a waking victim gives back
)

var biteLuck = fixed.Range(0.5*One, 1.5*One)

// attack bites the slightest creature in reach, of whatever kind. It may get away, or bite back.
func (foodWeb) attack(w *World, b *body) bool {
	if b.Senses.Levels[Carrion.Here()]|b.Senses.Levels[Prey.Here()] != 0 {
		return false // it went for food, which another took first
	}
	victim := b.slightestInReach(w)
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

// slightestInReach looks in and next to the body's square, as things stood when the step began.
func (b *body) slightestInReach(w *World) (slightest *body) {
	for moves := range 2 {
		for p := range space.Ring(b.At, moves) {
			for slot := range w.bodyIndex.In(w.grid.Cell(p), markCreature) {
				other := w.bodies[slot]
				if other == b || other.death != Alive || other.safe(w) {
					continue
				}
				if slightest == nil || other.stature() < slightest.stature() || other.stature() == slightest.stature() && w.tieBreak(other.ID) < w.tieBreak(slightest.ID) {
					slightest = other
				}
			}
		}
	}
	return slightest
}

// stature is how large a body looks, which is the less for being bent with age.
func (b *body) stature() Fixed { return b.mass().Times(One - b.Wear*3/4) }

// might is the stature of a body that is this one's match.
func (b *body) might() Fixed { return b.mass().Times((One + b.physique.teeth) / 2) }

// wound deals some share of a bite, which is the worse for size, teeth and the jaws that go with
// a gut for meat, and the less for the victim's size and hide.
func (b *body) wound(victim *body, share Fixed) {
	meat := b.physique.yields[FromKills]
	force := b.mass().Times(b.physique.teeth).Times(Fixed(bluntJaws).Toward(One, meat.Times(meat))).Over(victim.mass().Times(victim.Anatomy.Hide))
	damage := min(One, force.Times(share.Times(fullBite)).Times(b.Random.Within(biteLuck)))
	victim.feel(Hurt, damage.Level())
	if victim.changeHealth(-damage, ByCreature); victim.death == ByCreature {
		victim.killer = b.ID
	}
}
