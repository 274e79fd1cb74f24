package world

// passingMates is the thesis's way of mating: with animals that cross the map,
// each of which scores once at most.
type passingMates struct{}

// find returns the slot of the passing mate in the body's square, preferring
// the one that has answered it, or -1.
func (passingMates) find(w *World, b *body) int {
	at := w.grid.Cell(b.At)
	for slot := range w.animalIndex.In(at, markMate) {
		if w.animals[slot].ID == b.Courting {
			return slot
		}
	}
	return w.animalIndex.Lowest(at, markMate)
}

func (passingMates) receptive(*World, *body) bool { return false }

func (m passingMates) near(w *World, b *body) bool { return m.find(w, b) >= 0 }

// ask makes a receptive mate wait; any other goes its way.
func (m passingMates) ask(w *World, b *body) ID {
	slot := m.find(w, b)
	if slot < 0 {
		return 0
	}
	mate := &w.animals[slot]
	w.luck.recordCourtship(b, mate)
	if !mate.Eager {
		m.dismiss(w, slot)
		return 0
	}
	mate.Due = w.now + courtshipHold
	return mate.ID
}

func (m passingMates) waiting(w *World, b *body) bool {
	slot := m.find(w, b)
	return slot >= 0 && w.animals[slot].ID == b.Courting
}

func (m passingMates) join(w *World, b *body) bool {
	if b.Physiology.Fertile {
		m.dismiss(w, m.find(w, b))
	}
	return b.Physiology.Fertile
}

// dismiss ends a passing mate's interest, so that each scores once at most.
func (passingMates) dismiss(w *World, slot int) {
	mate := &w.animals[slot]
	mate.Spent = true
	w.animalIndex.Move(slot, w.grid.Cell(mate.At), mate.marks())
}
