package world

// HandState is where the hand is and what it holds.
type HandState struct {
	Present bool  `msgpack:"Present"`
	At      Point `msgpack:"At"`
	Holding ID    `msgpack:"Holding"` // a body or an item, or 0
}

// lose empties the hand if it holds something that is leaving the world.
func (h *HandState) lose(id ID) {
	if h.Holding == id {
		h.Holding = 0
	}
}

func (w *World) moveHand(to Point) {
	w.grid.Marks[w.grid.Cell(w.hand.At)] &^= markHand
	w.grid.Marks[w.grid.Cell(to)] |= markHand
	w.hand.Present, w.hand.At = true, to
	if slot, held := w.itemSlots[w.hand.Holding]; held {
		w.moveItem(slot, to)
	} else if slot, held := w.slots[w.hand.Holding]; held && w.bodies[slot].At != to {
		// A carried body keeps track of its travels as well as a walking one.
		b := w.bodies[slot]
		b.reckon(w, to.Minus(b.At))
		b.At, b.Map.Here = to, 0
		w.bodyIndex.Move(slot, w.grid.Cell(to), b.marks())
	}
}

func (w *World) pickable(s *Square) bool {
	return w.rules.menu.picked(s.Terrain) != nil && w.holds(s) > 0
}

// pickUp takes hold of a body or an item, or picks food from the hand's square.
func (w *World) pickUp(id ID) {
	if id == 0 {
		s := w.grid.square(w.hand.At)
		id = w.newID()
		f := w.rules.menu.picked(s.Terrain)
		w.addItem(Item{
			ID: id, Kind: fieldOf(f.item), Colour: w.FoodColour(w.hand.At), At: w.hand.At, Worth: w.take(s, f.bite), Due: w.now + rottingSteps,
		})
	} else if slot, isBody := w.slots[id]; isBody {
		w.bodies[slot].Held = true
	}
	w.hand.Holding = id
}

func (w *World) letGo() {
	if slot, isBody := w.slots[w.hand.Holding]; isBody {
		w.bodies[slot].Held = false
		w.bodies[slot].arrive(w)
	}
	w.hand.Holding = 0
}
