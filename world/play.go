package world

// play lays down the stone that a body carries, lifts one, or knocks a toy into
// a neighbouring square, unless the hand has it.
func (b *body) play(w *World) bool {
	if b.Laden {
		b.layStone(w)
		return true
	}
	at := w.grid.Cell(b.At)
	if slot := w.itemIndex.Lowest(at, w.rules.portable); slot >= 0 {
		w.dropItem(slot)
		b.Laden = true
	} else if slot = w.itemIndex.Lowest(at, markToy); slot < 0 {
		return false
	} else if w.items[slot].ID != w.hand.Holding {
		w.moveItem(slot, w.grid.Confine(b.At.Step(anyDirection(&b.Random))))
	}
	b.feel(Played, 255)
	return true
}

func (b *body) layStone(w *World) {
	b.Laden = false
	w.addItem(Item{ID: w.newID(), Kind: Stone, At: b.At})
}
