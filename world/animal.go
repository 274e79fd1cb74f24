package world

import (
	"math/bits"
	"slices"

	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// Species is a kind of animal that the world itself moves.
type Species uint8

// The species.
const (
	PreyAnimal Species = iota
	GroundPredatorAnimal
	AirPredatorAnimal
	BystanderAnimal // the thesis's irrelevant animal, sensed as Bystander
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

// gait is how a species wanders.
type gait struct {
	pause   int   // mean steps between moves
	purpose Fixed // chance that a move follows the heading
}

// batchSize is the number of animals whose changes fit one word of stirred.
const batchSize = 64

// countBatches returns the number of batches, having made room for each in stirred.
func (w *World) countBatches() int {
	batches := (len(w.animals) + batchSize - 1) / batchSize
	w.changed = slices.Grow(w.changed[:0], batches)[:batches]
	return batches
}

// moveAnimals lets some batches decide, and notes in stirred which animals did.
func (w *World) moveAnimals(first, end int) {
	for batch := first; batch < end; batch++ {
		animals := w.animals[batch*batchSize : min((batch+1)*batchSize, len(w.animals))]
		var alert, stirred uint64
		for i := range animals {
			a := &animals[i]
			const hunters = markGroundPredator | markAirPredator
			due := uint64(a.Due-w.now-1) >> 63
			alert |= (due | uint64(hunters>>(a.Species&7)&1)) << (i & 63)
		}
		for ; alert != 0; alert &= alert - 1 {
			i := bits.TrailingZeros64(alert)
			if animals[i].decide(w) {
				stirred |= 1 << i
			}
		}
		w.changed[batch] = stirred
	}
}

func (a *animal) decide(w *World) bool {
	a.to, a.turn, a.caught = a.At, a.Heading, false
	herd := &w.rules.species[a.Species]
	if herd.hunter != nil && a.hunt(w, herd.hunter) {
		return true
	}
	if a.Due > w.now {
		return false
	}
	a.wander(w, herd)
	return true
}

// wander balances an animal's heading, chance and a ground predator's thirst.
func (a *animal) wander(w *World, herd *speciesRules) {
	luck, gait := rng.Dice(a.Random.Bits()), herd.gait
	a.Due = w.now + 1 + Time(luck.Below(2*gait.pause-1))
	astray := luck.Below(Directions)
	d := Direction(fixed.Pick(luck.Chance(gait.purpose), int(a.Heading), astray))
	if a.Species == GroundPredatorAnimal && luck.Chance(waterPull) {
		if water, found := w.grid.nearest(a.At, WaterSource, nearWater); found && water != a.At {
			d = a.At.Bearing(water)
		}
	}
	if herd.flocks {
		d = a.flock(w, d, &luck)
	}
	switch next := a.At.Step(d); w.grid.square(next).Terrain {
	case DenSite:
	case Outside:
		w.society.atEdge(&w.grid, a, d)
	default:
		a.to = next
	}
}

// settleAnimals carries out what the animals decided. It goes from the last
// slot down, so that one leaving moves none that is still to come.
func (w *World) settleAnimals() {
	for batch := len(w.changed) - 1; batch >= 0; batch-- {
		for stirred := w.changed[batch]; stirred != 0; {
			i := bits.Len64(stirred) - 1
			stirred &^= 1 << i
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
