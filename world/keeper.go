package world

import (
	"errors"
	"fmt"
)

// What a keeper can do for a body, between steps.

func (w *World) living(id ID) (*body, error) {
	slot, alive := w.slots[id]
	if !alive {
		return nil, fmt.Errorf("body %d is not alive", id)
	}
	return w.bodies[slot], nil
}

// MiddleDen is the den nearest the middle of the map.
func (w *World) MiddleDen() Point {
	return w.grid.nearestDen(Point{X: w.grid.Size / 2, Y: w.grid.Size / 2})
}

// Spare lets a body's next step count nothing toward its wear or the longest
// life, and reports whether it did. It does so for at most some steps in all.
func (w *World) Spare(id ID, most int) bool {
	b, err := w.living(id)
	if err != nil || b.Spared >= most {
		return false
	}
	b.Spared++
	return true
}

// wornAge is the steps that count against a body.
func (b *Body) wornAge() int { return b.Age - b.Spared }

// SetCelibate keeps a body from courting and mating of its own accord, or lets it again.
func (w *World) SetCelibate(id ID, celibate bool) error {
	b, err := w.living(id)
	if err == nil {
		b.Celibate = celibate
	}
	return err
}

// The reasons why a pair can have no egg.
var (
	ErrFull      = errors.New("the garden is full; send one away first")
	errYoung     = errors.New("too young")
	errExpecting = errors.New("expecting")
)

// CanBreed says what keeps a body from being paired, if anything.
func (b *Body) CanBreed() error {
	switch {
	case b.Size < smallestParent:
		return errYoung
	case b.Pregnancy.ID != 0:
		return errExpecting
	}
	return nil
}

// Pair mates two bodies wherever they are, and returns the egg that the mother now carries.
func (w *World) Pair(motherID, fatherID ID) (Embryo, error) {
	mother, noMother := w.living(motherID)
	father, noFather := w.living(fatherID)
	switch {
	case noMother != nil || noFather != nil:
		return Embryo{}, errors.Join(noMother, noFather)
	case mother.Sex != Female || father.Sex != Male || mother.Stock != father.Stock:
		return Embryo{}, errors.New("a pair is a female and a male of one kind")
	case mother.CanBreed() != nil:
		return Embryo{}, fmt.Errorf("she is %w", mother.CanBreed())
	case father.CanBreed() != nil:
		return Embryo{}, fmt.Errorf("he is %w", father.CanBreed())
	case w.Full():
		return Embryo{}, ErrFull
	}
	mother.mated()
	father.mated()
	w.conceive(mother, father.ID)
	return mother.Pregnancy, nil
}

// Remedy is something that mends a body's accounts.
type Remedy string

// The remedies.
const (
	Tonic    Remedy = "tonic"    // brings each store up to a healthy level
	Antidote Remedy = "antidote" // clears the poison that has yet to act
	Salve    Remedy = "salve"    // halves the lasting injury, and cleans the coat
)

// Treat gives a body a remedy.
func (w *World) Treat(id ID, remedy Remedy) error {
	b, err := w.living(id)
	if err != nil {
		return err
	}
	switch remedy {
	case Tonic:
		for i, level := range b.Stores {
			b.Stores[i] = max(level, One/2)
		}
	case Antidote:
		clear(b.Doses[:])
	case Salve:
		b.Injury, b.Cleanliness = b.Injury/2, One
	default:
		return fmt.Errorf("there is no remedy called %q", remedy)
	}
	return nil
}
