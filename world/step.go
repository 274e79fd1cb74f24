package world

import (
	"cmp"
	"slices"
)

// Step advances the world by one step, in the thesis's order, and returns what
// happened. The slice is reused by the next step.
//
// A parallel phase changes only what belongs to each body or animal, and reads
// only what no other changes in that phase, so workers cannot affect the result.
func (w *World) Step() []Event {
	w.events, w.trace.changes = w.events[:0], w.trace.changes[:0]
	w.pool.Run(len(w.bodies), thinkingGrain, w.phases.think)
	w.settleBodies()
	flocks := (len(w.animals) + flockSize - 1) / flockSize
	w.stirred = slices.Grow(w.stirred[:0], flocks)[:flocks]
	w.pool.Run(flocks, 1, w.phases.moveAnimals)
	w.settleAnimals()
	w.pool.Run(len(w.bodies), enduringGrain, w.phases.endure)
	w.bury()
	w.restock()
	w.passTime()
	return w.events
}

// The numbers of bodies that a worker takes at a time.
const thinkingGrain, enduringGrain = 2, 32

// phases holds the parallel phases as values, made once so a step allocates nothing.
type phases struct{ think, moveAnimals, endure func(first, end int) }

// deed is what the serial phases need to know of a body, packed so that they
// need not fetch the body itself from another core's cache.
type deed struct {
	at       cell
	marks    marks
	contests bool
	eventful bool // it has died, or has an egg to lay
}

// think lets some bodies sense, choose, and do what touches nobody else.
func (w *World) think(first, end int) {
	for slot := first; slot < end; slot++ {
		b := w.bodies[slot]
		b.From = b.At
		w.perceive(b)
		b.consult()
		b.Action = w.execute(b, b.Chosen)
		w.act(b)
		w.metabolise(b)
		w.deeds[slot] = deed{at: w.grid.cell(b.At), marks: b.marks(), contests: contested(b.Action)}
	}
}

// consult asks the mind for its action and its physiology.
func (b *body) consult() {
	if b.Chosen = b.mind.Act(&b.Senses); int(b.Chosen) >= ActionCount {
		b.Chosen = Rest
		b.feel(Failed, 255)
	}
	if b.organism == nil {
		return
	}
	b.Physiology, b.Said = b.organism.Physiology(), Utterance{}
	if speech := b.Physiology.Speech; speech != nil {
		b.Said, b.Physiology.Speech = Utterance{speech.Words, SpeakerCreature}, nil
	}
}

// contested reports whether an action takes something that another may want.
func contested(a Action) bool { return a >= EatCereal && a <= Drink || a >= Court }

// claim is a body's place in the queue for contested actions.
type claim struct {
	lot  uint64
	slot int
}

// lot is a fair draw for this step, the same whoever asks and whenever.
func (w *World) lot(id ID) uint64 {
	x := (w.seed ^ uint64(w.now)*0x9e3779b97f4a7c15) + uint64(id)*0xd1342543de82ef95
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

// settleBodies carries out the contested actions in an order drawn by lot, and
// only then shows the step's moves, so each acts on the scene that it sensed.
func (w *World) settleBodies() {
	w.claims = w.claims[:0]
	for slot := range w.deeds {
		if w.deeds[slot].contests {
			w.claims = append(w.claims, claim{w.lot(ID(slot)), slot})
		}
	}
	slices.SortFunc(w.claims, func(a, b claim) int { return cmp.Compare(a.lot, b.lot) })
	for _, claim := range w.claims {
		if b := w.bodies[claim.slot]; !w.contest(b) {
			b.feel(Failed, 255)
		}
	}
	for slot, deed := range w.deeds {
		w.bodyRoster.move(slot, deed.at, deed.marks)
	}
}

// contest carries out a contested action and reports whether it worked.
func (w *World) contest(b *body) bool {
	switch b.Action {
	case EatCereal:
		return w.graze(b, CerealPatch)
	case EatFruit:
		return w.graze(b, FruitTree)
	case Drink:
		return w.graze(b, WaterSource)
	case Pounce:
		return w.pounce(b)
	case Court:
		return w.court(b)
	case Mate:
		return w.mate(b)
	}
	return false
}

func (w *World) endureAll(first, end int) {
	for slot := first; slot < end; slot++ {
		b := w.bodies[slot]
		w.endure(b)
		if b.death != Alive {
			w.deeds[slot].eventful = true
		}
	}
}

// bury removes the dead, from the last slot down.
func (w *World) bury() {
	for slot := len(w.deeds) - 1; slot >= 0; slot-- {
		if w.deeds[slot].eventful {
			b := w.bodies[slot]
			w.events = append(w.events, Event{Kind: Died, ID: b.ID, At: b.At, Cause: b.death, Body: &b.Body})
			w.dropBody(slot)
		}
	}
}
