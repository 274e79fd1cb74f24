package world

// passingMate returns the slot of the passing mate in the body's square, preferring
// the one that has answered it, or -1.
func (w *World) passingMate(b *body) int {
	at := w.grid.cell(b.At)
	for slot := range w.animalRoster.in(at, markMate) {
		if w.animals[slot].ID == b.Courting {
			return slot
		}
	}
	return w.animalRoster.lowest(at, markMate)
}

// courted reports whether the partner that answered the body is still at hand.
func (w *World) courted(b *body) bool {
	if b.Courting == 0 || b.Age > b.CourtshipEnds {
		return false
	}
	if !w.rules.lone {
		return w.betrothed(b) != nil
	}
	slot := w.passingMate(b)
	return slot >= 0 && w.animals[slot].ID == b.Courting
}

// court asks a passing mate. A receptive one waits; any other goes its way.
func (w *World) court(b *body) bool {
	if !w.rules.lone {
		return w.courtCreature(b)
	}
	slot := w.passingMate(b)
	if slot < 0 {
		return false
	}
	mate := &w.animals[slot]
	w.woo(b, mate)
	if !mate.Eager {
		w.dismiss(slot)
		return false
	}
	b.Courting, b.CourtshipEnds = mate.ID, b.Age+courtshipHold
	mate.Due = w.now + courtshipHold
	return true
}

// mate mates with a courted passing mate, and provokes any other.
func (w *World) mate(b *body) bool {
	if !w.rules.lone {
		return w.mateCreature(b)
	}
	slot := w.passingMate(b)
	if slot < 0 {
		return false
	}
	if !w.courted(b) {
		w.jostle(b, &mateBlow)
		return false
	}
	if !b.Physiology.Fertile {
		return false
	}
	w.dismiss(slot)
	b.mated()
	return true
}

func (b *body) mated() {
	b.Matings++
	b.Courting = 0
	b.feel(Mated, 255)
}

// dismiss ends a passing mate's interest, so that each scores once at most.
func (w *World) dismiss(slot int) {
	mate := &w.animals[slot]
	mate.Spent = true
	w.animalRoster.move(slot, w.grid.cell(mate.At), mate.marks())
}
