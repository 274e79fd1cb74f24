package world

import (
	"slices"

	"savannah/world/internal/space"
)

// Item is a thing that lies on the map and can be carried.
type Item struct {
	ID     ID     `msgpack:"ID"`
	Kind   Field  `msgpack:"Kind"`   // Fruit, Cereal, Egg, Toy, Machine, Stone or Carrion
	Colour Colour `msgpack:"Colour"` // of fruit, cereal or a toy
	At     Point  `msgpack:"At"`
	Worth  Fixed  `msgpack:"Worth"` // of food
	Due    Time   `msgpack:"Due"`   // when an egg is ready to hatch, or food has rotted
	Embryo Embryo `msgpack:"Embryo"`
	Killer ID     `msgpack:"Killer"` // of carrion, if a creature killed it
}

// marks is zero for a Kind that no item can have.
func (i *Item) marks() space.Marks {
	if bit := slices.Index(markFields[:], i.Kind); bit >= 0 {
		return 1 << bit & itemMarks
	}
	return 0
}

func (w *World) addItem(item Item) {
	w.itemSlots[item.ID] = len(w.items)
	w.items = append(w.items, item)
	w.itemIndex.Add(w.grid.Cell(item.At), item.marks())
}

func (w *World) moveItem(slot int, to Point) {
	w.items[slot].At = to
	w.itemIndex.Move(slot, w.grid.Cell(to), w.items[slot].marks())
}

func (w *World) dropItem(slot int) {
	w.hand.lose(w.items[slot].ID)
	w.itemSlots[w.items[len(w.items)-1].ID] = slot
	delete(w.itemSlots, w.items[slot].ID)
	w.items = space.Drop(w.items, &w.itemIndex, slot)
}

// scatterToys leaves the toys near dens, where they will be found.
func (w *World) scatterToys() {
	for range w.settings.Toys {
		den := w.grid.nearestDen(w.grid.Anywhere(&w.landRandom))
		at := den.Plus(Point{X: w.landRandom.Between(-Earshot, Earshot), Y: w.landRandom.Between(-Earshot, Earshot)})
		id := w.newID()
		w.addItem(Item{ID: id, Kind: Toy, Colour: id.colour(), At: w.grid.Confine(at)})
	}
}

// passItemTime passes a step for each item. Time stands still for one in the hand.
func (w *World) passItemTime() {
	for slot := len(w.items) - 1; slot >= 0; slot-- {
		switch item := &w.items[slot]; {
		case item.Kind == Machine:
			if lesson, saying := w.lessonAt(w.now + 1); saying {
				w.announce(item.At, lesson)
			}
		case item.ID == w.hand.Holding:
			item.Due++
		case item.Kind == Egg && !w.incubate(item), item.Worth > 0 && w.now >= item.Due:
			w.dropItem(slot)
		}
	}
}
