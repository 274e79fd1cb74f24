package world

import "savannah/world/internal/space"

// A scarce food, or a mate of a scarce kind, would seldom be met with by sight alone.
const (
	keenestNose  = 12 // squares from which a gut wholly for meat smells carrion; any smells it Nearby
	carrionScent = 64

	// A female that has looked for a mate for so many steps scents one so many squares off.
	mateScentDelay, mateScentReach, mateScent = 12, 14, 128
)

// smellCarrion shows all that is near, or else the way to the nearest that the nose reaches.
func (b *body) smellCarrion(w *World) {
	centre := w.grid.Cell(b.At)
	for near := w.itemIndex.Around(centre); near != 0; {
		if offset := near.Pop(); w.grid.Marks[centre+w.grid.Offset(offset)]&markCarrion != 0 {
			line := lineTo(offset)
			b.view.show(Carrion, 255, &line)
		}
	}
	if reach := space.Nearby + int((keenestNose-space.Nearby)*b.physique.yields[FromCarrion]/One); reach > space.Nearby && b.Action != Sleep && !b.Senses.any(Carrion) {
		if d, found := b.scent(w, markCarrion, space.Nearby+1, reach, func(space.Cell) bool { return true }); found {
			b.Senses.Levels[Carrion.Toward(d)] = carrionScent
		}
	}
}

// scentMate shows a female who sees no willing partner the way to the nearest.
func (b *body) scentMate(w *World) {
	if b.Sex != Female || !b.Receptive || b.Unmated < mateScentDelay || b.Senses.any(Partner) {
		return
	}
	willing := func(at space.Cell) bool {
		for slot := range w.bodyIndex.In(at, b.partnerMark()) {
			if w.agree(b, w.bodies[slot]) {
				return true
			}
		}
		return false
	}
	if d, found := b.scent(w, b.partnerMark(), 2, mateScentReach, willing); found {
		b.Senses.Levels[Partner.Toward(d)] = mateScent
	}
}

// scent finds the way to the nearest wanted square with a mark, between two distances.
func (b *body) scent(w *World, mark space.Marks, from, reach int, wanted func(space.Cell) bool) (Direction, bool) {
	for moves := from; moves <= reach; moves++ {
		for p := range space.Ring(b.At, moves) {
			if w.grid.Contains(p) && w.grid.Marks[w.grid.Cell(p)]&mark != 0 && wanted(w.grid.Cell(p)) {
				return space.Bearing(p.X-b.At.X, p.Y-b.At.Y), true
			}
		}
	}
	return 0, false
}
