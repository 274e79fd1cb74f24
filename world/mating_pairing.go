package world

import "savannah/world/internal/space"

// pairing is the way of mating in which creatures are each other's mates, and have eggs.
type pairing struct{}

func (pairing) receptive(w *World, b *body) bool {
	smallest := Fixed(One)
	if b.organism != nil {
		smallest = smallestParent
	}
	return !w.full && !b.Celibate && b.Physiology.Fertile && b.Size >= smallest && b.Pregnancy.ID == 0 && !b.safe(w)
}

// suitor draws one of the receptive partners in or next to a body's square.
func (pairing) suitor(w *World, b *body) *body {
	var chosen *body
	for moves := range 2 {
		for p := range space.Ring(b.At, moves) {
			at := w.grid.Cell(p)
			if w.grid.Marks[at]&b.partnerMark() == 0 {
				continue
			}
			for slot := range w.bodyIndex.In(at, b.partnerMark()) {
				if other := w.bodies[slot]; other.Receptive && (chosen == nil || w.tieBreak(other.ID) < w.tieBreak(chosen.ID)) {
					chosen = other
				}
			}
		}
	}
	return chosen
}

// answered is the partner that has answered a body, if still receptive and in
// reach. It reads only the index, and so is safe while that partner thinks.
func (pairing) answered(w *World, b *body) *body {
	slot, alive := w.slots[b.Courting]
	if !alive || !b.Receptive {
		return nil
	}
	if at, marks := w.bodyIndex.At(slot); marks&b.partnerMark() == 0 || b.At.Moves(w.grid.Point(at)) > matingReach {
		return nil
	}
	return w.bodies[slot]
}

func (m pairing) near(w *World, b *body) bool { return m.suitor(w, b) != nil }

// ask starts a courtship that either partner may then complete.
func (m pairing) ask(w *World, b *body) ID {
	if !b.Receptive {
		return 0
	}
	return b.propose(m.suitor(w, b))
}

// propose engages a partner, if there is one, and returns its ID.
func (b *body) propose(partner *body) ID {
	if partner == nil {
		return 0
	}
	partner.engage(b.ID)
	return partner.ID
}

func (m pairing) waiting(w *World, b *body) bool { return m.answered(w, b) != nil }

func (m pairing) join(w *World, b *body) bool {
	partner := m.answered(w, b)
	if !partner.Receptive {
		return false
	}
	partner.mated()
	mother, father := b, partner
	if b.Sex == Male {
		mother, father = partner, b
	}
	if mother.Random.Below(255) < int(mother.Physiology.Conception) {
		w.conceive(mother, father.ID)
	}
	return true
}
