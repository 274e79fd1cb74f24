package world

import (
	"savannah/internal/cache"
	"savannah/world/internal/space"
)

// Step advances the world by one step, in the thesis's order, and returns what
// happened. The slice is reused by the next step.
//
// A parallel phase changes only what belongs to each body or animal, and reads
// only what no other changes in that phase, so workers cannot affect the result.
func (w *World) Step() []Event {
	w.events, w.trace.changes = w.events[:0], w.trace.changes[:0]
	w.replayGestures()
	w.full = w.Full()
	w.joinPages()
	w.pool.Run(len(w.bodies), thinkingGrain, w.phases.think)
	w.settleBodies()
	w.pool.Run(w.countBatches(), animalGrain, w.phases.moveAnimals)
	w.settleAnimals()
	w.pool.Run(len(w.bodies), enduringGrain, w.phases.endure)
	w.settleEggsAndDeaths()
	w.passItemTime()
	w.bringInAnimals()
	w.society.regroup(w)
	w.passTime()
	return w.events
}

// How many bodies, or batches of animals, a worker takes at a time.
const thinkingGrain, animalGrain, enduringGrain = 2, 2, 32

// phases holds the parallel phases as values, made once so a step allocates nothing.
type phases struct{ think, moveAnimals, endure func(first, end int) }

// summary is what the serial phases need to know of a body, packed so that they
// need not fetch the body itself from another core's cache.
type summary struct {
	at        space.Cell
	marks     space.Marks
	contested bool
	eventful  bool // it has died, or has an egg to lay
}

// think lets some bodies sense, choose, and do what touches nobody else.
func (w *World) think(first, end int) {
	for slot := first; slot < end; slot++ {
		b := w.bodies[slot]
		ahead := w.outgrowsCache() && slot+1 < len(w.bodies)
		if ahead {
			w.fetchNext(b, slot+1)
		}
		b.From = b.At
		b.tendNorn(w)
		b.perceive(w)
		b.askMind()
		b.Action = b.execute(w, b.Chosen)
		b.act(w)
		b.metabolise(w)
		if ahead {
			b.noteFootprint()
		}
		b.Receptive = w.mating.receptive(w, b)
		w.summaries[slot] = summary{at: w.grid.Cell(b.At), marks: b.marks(), contested: contested(b.Action)}
	}
}

// askMind asks the mind for its action and its physiology.
func (b *body) askMind() {
	if b.Chosen = b.mind.Act(&b.Senses); int(b.Chosen) >= ActionCount {
		b.Chosen = Rest
		b.feel(Failed, 255)
	}
	if b.organism == nil {
		return
	}
	b.Physiology, b.Said = b.organism.Physiology(), Utterance{}
	if speech := b.Physiology.Speech; speech != nil {
		b.Said, b.Physiology.Speech = Utterance{speech.Addressee, speech.Words, SpeakerCreature}, nil
	}
}

func (w *World) endureAll(first, end int) {
	for slot := first; slot < end; slot++ {
		b := w.bodies[slot]
		if w.outgrowsCache() && slot+4 < len(w.bodies) {
			cache.Fetch([]cache.Span{cache.OfOne(&w.bodies[slot+4].Body)})
		}
		b.endure(w)
		if w.speaking {
			b.listen(w)
		}
		if b.death != Alive || b.laying() {
			w.summaries[slot].eventful = true
		}
	}
}

// settleEggsAndDeaths lays eggs and removes the dead, from the last slot down.
func (w *World) settleEggsAndDeaths() {
	for slot := len(w.summaries) - 1; slot >= 0; slot-- {
		if !w.summaries[slot].eventful {
			continue
		}
		b := w.bodies[slot]
		if b.death == Alive {
			w.lay(b)
			continue
		}
		if b.Pregnancy.ID != 0 {
			w.reportEgg(EggLost, &b.Pregnancy, b.At, b.death)
		}
		w.events = append(w.events, Event{Kind: Died, ID: b.ID, Sex: b.Sex, At: b.At, Cause: b.death, Killer: b.killer, Body: &b.Body})
		w.rules.ecology.bury(w, b)
		w.dropBody(slot)
	}
}
