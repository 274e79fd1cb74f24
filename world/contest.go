package world

import (
	"cmp"
	"slices"

	"savannah/world/internal/space"
)

// contested reports whether an action takes something that another may want.
func contested(a Action) bool { return a >= EatCereal && a <= Drink || a >= Court }

// claim is a body's place in the queue for contested actions.
type claim struct {
	rank uint64
	slot int
}

// tieBreak is a fair draw for this step, the same whoever asks and whenever.
func (w *World) tieBreak(id ID) uint64 { return w.lot(uint64(w.now), uint64(id)) }

// lot is a draw that depends only on the seed and two numbers.
func (w *World) lot(first, second uint64) uint64 {
	x := (w.seed ^ first*0x9e3779b97f4a7c15) + second*0xd1342543de82ef95
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

// settleBodies carries out the contested actions in an order drawn by lot, and
// only then shows the step's moves, so each acts on the scene that it sensed.
func (w *World) settleBodies() {
	w.claims = w.claims[:0]
	for slot := range w.summaries {
		if w.summaries[slot].contested {
			w.claims = append(w.claims, claim{w.tieBreak(ID(slot)), slot})
		}
	}
	if len(w.claims) > 1 {
		slices.SortFunc(w.claims, func(a, b claim) int { return cmp.Compare(a.rank, b.rank) })
	}
	for _, claim := range w.claims {
		if b := w.bodies[claim.slot]; !b.contest(w) {
			b.feel(Failed, 255)
		}
	}
	var all space.Marks
	for slot, deed := range w.summaries {
		w.bodyIndex.Move(slot, deed.at, deed.marks)
		all |= deed.marks
	}
	w.speaking = all&markSpeaking != 0
}

// contest carries out a contested action and reports whether it worked.
func (b *body) contest(w *World) bool {
	switch b.Action {
	case Court:
		return b.court(w)
	case Mate:
		return b.mate(w)
	case Play:
		return b.play(w)
	}
	return b.eat(w)
}
