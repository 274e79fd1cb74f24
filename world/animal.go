package world

import (
	"math/bits"
	"slices"

	"savannah/world/internal/space"
)

// Species is a kind of animal that the world itself moves.
type Species uint8

// The species.
const (
	PreyAnimal Species = iota
	GroundPredatorAnimal
	AirPredatorAnimal
	BystanderAnimal // the thesis's irrelevant animal
	PassingMate     // in a lone life only

	speciesCount = int(iota)
)

// Field is the field in which the species is sensed.
func (s Species) Field() Field { return markFields[s] }

func (s Species) String() string { return s.Field().String() }

// Animal is the whole state of one animal.
type Animal struct {
	ID      ID        `msgpack:"ID"`
	Species Species   `msgpack:"Species"`
	Heading Direction `msgpack:"Heading"` // the way that it drifts
	Eager   bool      `msgpack:"Eager"`   // a hungry predator, or a receptive mate
	Spent   bool      `msgpack:"Spent"`   // a mate that has mated or refused, and is no longer sensed
	Colour  Colour    `msgpack:"Colour"`  // of a mate
	Worth   Fixed     `msgpack:"Worth"`   // of prey, as food
	Due     Time      `msgpack:"Due"`     // of its next wandering move
	At      Point     `msgpack:"At"`
	From    Point     `msgpack:"From"`  // now, and before its last move
	Moved   Time      `msgpack:"Moved"` // the first time at which it stood where it does

	Quarry   ID   `msgpack:"Quarry"`   // the body that a predator is chasing
	Patience int  `msgpack:"Patience"` // steps left in the chase
	Rested   Time `msgpack:"Rested"`   // when it will hunt again

	Random Stream `msgpack:"Random"`
}

// animal is an Animal with what it has decided in this step. Animals decide in
// parallel, reading each other's At and Heading, so those change only later.
type animal struct {
	Animal
	to     Point
	turn   Direction
	caught bool
}

func (a *Animal) marks() space.Marks {
	if a.Spent {
		return 0
	}
	return 1 << a.Species
}

// watchful is 1 for a species that decides in every step, and not only when a move is due.
var watchful = [256]uint8{GroundPredatorAnimal: 1, AirPredatorAnimal: 1}

// batchSize is the number of animals whose changes fit one word of changed.
const batchSize = 64

// countBatches returns the number of batches, having made room for each in changed.
func (w *World) countBatches() int {
	batches := (len(w.animals) + batchSize - 1) / batchSize
	w.changed = slices.Grow(w.changed[:0], batches)[:batches]
	return batches
}

// moveAnimals lets some batches decide, and notes in changed which animals did.
func (w *World) moveAnimals(first, end int) {
	for batch := first; batch < end; batch++ {
		animals := w.animals[batch*batchSize : min((batch+1)*batchSize, len(w.animals))]
		var alert, changed uint64
		for i := len(animals) - 1; i >= 0; i-- {
			due := uint64(animals[i].Due-w.now-1) >> 63 // 1 or 0, without a branch
			alert += alert + (due | uint64(watchful[animals[i].Species]))
		}
		for ; alert != 0; alert &= alert - 1 {
			i := bits.TrailingZeros64(alert)
			if animals[i].decide(w) {
				changed |= 1 << i
			}
		}
		w.changed[batch] = changed
	}
}

// settleAnimals carries out what the animals decided. It goes from the last
// slot down, so that one leaving moves none that is still to come.
func (w *World) settleAnimals() {
	for batch := len(w.changed) - 1; batch >= 0; batch-- {
		for changed := w.changed[batch]; changed != 0; {
			i := bits.Len64(changed) - 1
			changed &^= 1 << i
			w.settleAnimal(batch*batchSize + i)
		}
	}
}

func (w *World) settleAnimal(slot int) {
	a := &w.animals[slot]
	if a.caught {
		w.bodies[w.slots[a.Quarry]].strike(w, w.rules.species[a.Species].hunter.blow)
	}
	a.Heading = a.turn
	switch {
	case !w.grid.Contains(a.to):
		w.dropAnimal(slot)
	case a.to != a.At:
		a.From, a.At, a.Moved = a.At, a.to, w.now+1
		w.animalIndex.Move(slot, w.grid.Cell(a.At), a.marks())
	}
}
