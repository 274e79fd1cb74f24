package world

// receptive reports whether a body can court and be courted in a shared savannah.
func (w *World) receptive(b *body) bool {
	smallest := Fixed(One)
	if b.organism != nil {
		smallest = smallestParent
	}
	return !w.rules.lone && !w.full && b.Physiology.Fertile && b.Size >= smallest && b.Pregnancy.ID == 0 && !w.safe(&b.Body)
}

// suitor draws one of the receptive partners in or next to a body's square.
func (w *World) suitor(b *body) *body {
	var chosen *body
	for moves := range 2 {
		for p := range ring(b.At, moves) {
			at := w.grid.cell(p)
			if w.grid.marks[at]&b.partnerMark() == 0 {
				continue
			}
			for slot := range w.bodyRoster.in(at, b.partnerMark()) {
				if other := w.bodies[slot]; other.Receptive && (chosen == nil || w.lot(other.ID) < w.lot(chosen.ID)) {
					chosen = other
				}
			}
		}
	}
	return chosen
}

// betrothed is the partner that has answered a body, if still receptive and in
// reach. It reads only the roster, and so is safe while that partner thinks.
func (w *World) betrothed(b *body) *body {
	slot, alive := w.slots[b.Courting]
	if !alive || !b.Receptive {
		return nil
	}
	if e := w.bodyRoster.entries[slot]; e.marks&b.partnerMark() == 0 || b.At.Moves(w.grid.point(e.at)) > matingReach {
		return nil
	}
	return w.bodies[slot]
}

// courtCreature starts a courtship that either partner may then complete.
func (w *World) courtCreature(b *body) bool {
	if !b.Receptive {
		return false
	}
	partner := w.suitor(b)
	if partner == nil {
		return false
	}
	b.Courting, b.CourtshipEnds = partner.ID, b.Age+courtshipHold
	partner.Courting, partner.CourtshipEnds = b.ID, partner.Age+courtshipHold
	return true
}

// mateCreature mates with a courted partner, and provokes any other.
func (w *World) mateCreature(b *body) bool {
	if *b.felt(Mated) != 0 {
		return true // both chose to, and the partner's lot came first
	}
	if !w.courted(b) {
		if w.suitor(b) != nil {
			w.jostle(b, &mateBlow)
		}
		return false
	}
	mother, father := b, w.betrothed(b)
	if !father.Receptive {
		return false
	}
	if b.Sex == Male {
		mother, father = father, mother
	}
	mother.mated()
	father.mated()
	if mother.Random.below(255) < int(mother.Physiology.Conception) {
		w.conceive(mother, father.ID)
	}
	return true
}
