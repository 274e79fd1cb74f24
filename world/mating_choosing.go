package world

// choosing is pairing in which a creature courts the one that it faces, and either may refuse.
type choosing struct{ pairing }

// agree reports whether two bodies would have each other. The choosier decides, by how
// unlike their guts are. A pair's answer never changes, so asking again does not help.
func (w *World) agree(a, b *body) bool {
	refusal := max(a.physique.choosiness, b.physique.choosiness).Times(a.physique.gut.Unlikeness(b.physique.gut))
	return refusal == 0 || Fixed(w.lot(uint64(min(a.ID, b.ID)), uint64(max(a.ID, b.ID)))%One) >= refusal
}

// faced is the willing partner in a body's square, or else the first next to it, clockwise
// from its heading. That is the order in which a creature's attention falls on them.
func (choosing) faced(w *World, b *body) (chosen *body) {
	for turn := -1; turn < Directions && chosen == nil; turn++ {
		at := b.At
		if turn >= 0 {
			at = at.Step(b.Heading.Turn(turn))
		}
		for slot := range w.bodyIndex.In(w.grid.Cell(at), b.partnerMark()) {
			if other := w.bodies[slot]; other.Receptive && w.agree(b, other) && (chosen == nil || w.tieBreak(other.ID) < w.tieBreak(chosen.ID)) {
				chosen = other
			}
		}
	}
	return chosen
}

func (m choosing) ask(w *World, b *body) ID {
	if !b.Receptive {
		return 0
	}
	return b.propose(m.faced(w, b))
}
