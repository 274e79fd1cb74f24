package world

// play lays down the stone that a body carries, lifts one, or knocks a toy into
// a neighbouring square, unless the hand has it.
func (w *World) play(b *body) bool {
	if b.Laden {
		w.layStone(b)
		return true
	}
	at := w.grid.cell(b.At)
	if slot := w.itemRoster.lowest(at, w.rules.portable); slot >= 0 {
		w.dropItem(slot)
		b.Laden = true
	} else if slot = w.itemRoster.lowest(at, markToy); slot < 0 {
		return false
	} else if w.items[slot].ID != w.hand.Holding {
		w.moveItem(slot, w.grid.confine(b.At.Step(b.Random.direction())))
	}
	b.feel(Played, 255)
	return true
}

func (w *World) layStone(b *body) {
	b.Laden = false
	w.addItem(Item{ID: w.newID(), Kind: Stone, At: b.At})
}
