package world

import "savannah/world/internal/fixed"

// blow is a misfortune: damage that heals, and injury that does not.
type blow struct {
	cause          Cause
	damage, injury []outcome
}

// strike deals a blow, which falls harder on a small body or a thin hide.
func (b *body) strike(w *World, blow *blow) {
	force := w.rules.damage.Times(2*One - b.Size).Over(b.Anatomy.Hide)
	damage, injury := draw(&b.Random, blow.damage).Times(force), draw(&b.Random, blow.injury).Times(force)
	w.luck.recordBlow(b, blow, force, damage, injury)
	if injury > 0 {
		b.Injury, b.struck = min(One, b.Injury+injury), blow.cause
	}
	b.feel(Hurt, max(damage, injury).Level())
	b.changeHealth(-damage, blow.cause)
}

// escape is the chance that a body gets away from an attacker in its square.
func (b *Body) escape(w *World) Fixed {
	cover := fixed.FromLevel(w.grid.square(b.At).Vegetation).Times(coverEscape)
	return w.rules.efforts[b.Action].escape.Toward(One, cover)
}

// attackBy is an attack by something that is not a hunter.
func (b *body) attackBy(w *World, blow *blow) {
	escape := b.escape(w)
	if w.luck.recordRisk(&b.Body, blow, w.rules.damage, (One - escape).Times(One-clumsiness), !b.Random.Chance(escape) && !b.Random.Chance(clumsiness)) {
		b.strike(w, blow)
	}
}

// safe reports whether nothing can reach the body.
func (b *Body) safe(w *World) bool { return b.Held || w.grid.square(b.At).Terrain == DenSite }

// outcome is one branch of a misfortune: with this chance, this much.
type outcome struct {
	chance Fixed
	amount fixed.Span
}

// draw picks at most one of some exclusive outcomes and returns its amount.
func draw(s *Stream, outcomes []outcome) Fixed {
	roll := s.Unit()
	for _, o := range outcomes {
		if roll -= o.chance; roll < 0 {
			return s.Within(o.amount)
		}
	}
	return 0
}
