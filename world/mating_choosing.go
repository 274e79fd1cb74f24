package world

// choosing is pairing in which a creature courts the one that it faces, and either may refuse.
type choosing struct{ pairing }

// The chance that a founder refuses a mate, for each unit of the fourth power of their guts'
// unlikeness. So a slight difference costs nothing. A female risks an egg, and is the choosier.
var foundersRefusal = [...]Fixed{Male: 1.5 * One, Female: 7 * One}

// patience is the steps of looking for a mate after which a body takes anyone. It
// starts to relent halfway. Without it the first of a new kind would die childless.
const patience = 160

// awaitMate counts a step without one.
func (b *body) awaitMate() {
	if *b.felt(Mated) != 0 {
		b.Unmated = 0
	} else if b.Receptive {
		b.Unmated = min(b.Unmated+1, patience)
	}
}

func (b *body) choosiness() Fixed {
	resolve := min(One, Fixed(patience-b.Unmated)*(2*One/patience))
	return b.physique.choosiness.Times(foundersRefusal[b.Sex]).Times(resolve)
}

// agree reports whether two bodies would have each other. The choosier decides.
// A pair's lot never changes, so asking again does not help.
func (w *World) agree(a, b *body) bool {
	unlike := a.physique.gut.Unlikeness(b.physique.gut)
	unlike = unlike.Times(unlike)
	refusal := max(a.choosiness(), b.choosiness()).Times(unlike.Times(unlike))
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
