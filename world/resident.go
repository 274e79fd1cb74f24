package world

import (
	"errors"
	"fmt"

	"savannah/world/internal/mental"
	"savannah/world/internal/space"
)

// Add puts a body in a den picked at random and returns its new ID. The body
// may be from NewBody or from another world; it forgets its map, and any egg
// that it carries gets a new ID too, without an event.
func (w *World) Add(b Body, mind Mind) (ID, error) {
	if err := checkNewcomer(&b, mind); err != nil {
		return 0, err
	}
	return w.AddAt(w.grid.nearestDen(w.grid.Anywhere(&w.birthRandom)), b, mind)
}

// AddAt is Add on a chosen square.
func (w *World) AddAt(at Point, b Body, mind Mind) (ID, error) {
	if err := errors.Join(checkNewcomer(&b, mind), w.grid.require(at)); err != nil {
		return 0, err
	}
	b.ID = w.newID()
	if egg := &b.Pregnancy; egg.ID != 0 {
		egg.ID, egg.Mother, egg.Father, egg.Stock = w.newID(), b.ID, 0, b.Stock
	}
	w.admit(b, at, mind)
	return b.ID, nil
}

func checkNewcomer(b *Body, mind Mind) error {
	if mind == nil {
		return fmt.Errorf("body %d has no mind", b.ID)
	}
	return b.Validate()
}

func (g *grid) require(p Point) error {
	if !g.Contains(p) {
		return fmt.Errorf("square %d,%d is off the map, which is %d squares a side", p.X, p.Y, g.Size)
	}
	return nil
}

// Remove takes a body or an item, such as an egg, out of the world without an
// event, and reports whether it was there. A mother's unlaid egg goes with her.
func (w *World) Remove(id ID) bool {
	bodySlot, isBody := w.slots[id]
	itemSlot, isItem := w.itemSlots[id]
	if isBody {
		w.dropBody(bodySlot)
	} else if isItem {
		w.dropItem(itemSlot)
	}
	return isBody || isItem
}

// admit starts a body's life in this world, knowing the way to the nearest den.
func (w *World) admit(b Body, at Point, mind Mind) {
	b.At, b.From, b.Map = at, at, Map{Self: mental.Exactly(at), Home: w.grid.nearestDen(at)}
	b.Held, b.Receptive, b.Courting, b.Said = false, false, 0, Utterance{}
	b.Laden, b.Wellbeing, b.Meals = false, Wellbeing{}, Meals{}
	b.Random = w.birthRandom.Split()
	b.Heading = anyDirection(&b.Random)
	w.addBody(b, mind)
}

func (w *World) addBody(state Body, mind Mind) {
	b := &body{Body: state, mind: mind, colour: coatOf(state.ID, mind)}
	b.organism, _ = mind.(Organism)
	b.bulky, _ = mind.(Bulky)
	w.rules.ecology.equip(b)
	b.norn = asNorn(mind)
	b.view.self, b.view.senses = b, &b.Senses
	if w.visions[b.Anatomy.Sight] == nil {
		w.visions[b.Anatomy.Sight] = w.habitat.vision(w, int(b.Anatomy.Sight))
	}
	b.vision = w.visions[b.Anatomy.Sight]
	b.Map.Memories = append(make([]Memory, 0, w.rules.mapCapacity), state.Map.Memories...)
	w.slots[b.ID] = len(w.bodies)
	w.bodies, w.summaries = append(w.bodies, b), append(w.summaries, summary{})
	w.bodyIndex.Add(w.grid.Cell(b.At), b.marks())
}

func (w *World) dropBody(slot int) {
	if b := w.bodies[slot]; b.Laden {
		b.layStone(w)
	}
	w.hand.lose(w.bodies[slot].ID)
	w.slots[w.bodies[len(w.bodies)-1].ID] = slot
	delete(w.slots, w.bodies[slot].ID)
	w.bodies = space.Drop(w.bodies, &w.bodyIndex, slot)
	w.summaries = w.summaries[:len(w.bodies)]
}
