package world

// blow is a misfortune: damage that heals, and injury that does not.
type blow struct {
	cause          Cause
	damage, injury []outcome
}

// strike deals a blow, which falls harder on a small body or a thin hide.
func (w *World) strike(b *body, blow *blow) {
	force := w.rules.damage.times(2*One - b.Size).over(b.Anatomy.Hide)
	damage, injury := b.Random.draw(blow.damage).times(force), b.Random.draw(blow.injury).times(force)
	w.luck.recordBlow(b, blow, force, damage, injury)
	if injury > 0 {
		b.Injury, b.struck = min(One, b.Injury+injury), blow.cause
	}
	b.feel(Hurt, max(damage, injury).level())
	b.changeHealth(-damage, blow.cause)
}

// escape is the chance that a body gets away from an attacker in its square.
func (w *World) escape(b *Body) Fixed {
	cover := share(w.grid.square(b.At).Vegetation).times(coverEscape)
	return w.rules.efforts[b.Action].escape.toward(One, cover)
}

// jostle is an attack by something that is not a hunter.
func (w *World) jostle(b *body, blow *blow) {
	escape := w.escape(&b.Body)
	if w.luck.recordRisk(&b.Body, blow, w.rules.damage, (One - escape).times(One-clumsiness), !b.Random.chance(escape) && !b.Random.chance(clumsiness)) {
		w.strike(b, blow)
	}
}

// safe reports whether nothing can reach the body.
func (w *World) safe(b *Body) bool { return b.Held || w.grid.square(b.At).Terrain == DenSite }
