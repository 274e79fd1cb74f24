package world

import (
	"iter"
	"slices"
)

// The methods in this file are for observers. None changes the world, and no
// mind can reach them.

// Settings are those that the world was made with.
func (w *World) Settings() Settings { return w.settings }

// Size is the side of the map.
func (w *World) Size() int { return w.grid.Size }

// Now is the time of the next step.
func (w *World) Now() Time { return w.now }

// Weather is today's.
func (w *World) Weather() Weather { return w.weather }

// Square returns a square and the food or water that it holds now.
func (w *World) Square(p Point) (square Square, holds Fixed) {
	if !w.grid.Contains(p) {
		return Square{Terrain: Outside}, 0
	}
	return *w.grid.square(p), w.holds(w.grid.square(p))
}

// FoodColour is the colour of the fruit or cereal that grows on a square, if any does.
func (w *World) FoodColour(p Point) Colour {
	if square, _ := w.Square(p); !terrains[square.Terrain].field.Coloured() {
		return NoColour
	}
	return w.grid.colours[w.grid.Cell(p)]
}

// BodyColour is the colour of a living body, or NoColour.
func (w *World) BodyColour(id ID) Colour {
	if slot, alive := w.slots[id]; alive {
		return w.bodies[slot].colour
	}
	return NoColour
}

// Meals is what a living body has digested.
func (w *World) Meals(id ID) Meals {
	if slot, alive := w.slots[id]; alive {
		return w.bodies[slot].Meals
	}
	return Meals{}
}

// Landform is the ground that a square lies on.
func (w *World) Landform(p Point) Landform {
	if !w.grid.Contains(p) {
		return Plain
	}
	return w.grid.landform(p)
}

// BuildsBodies reports whether a mind's Build shapes its body, as it does on the plains.
func (w *World) BuildsBodies() bool { return w.rules.ecology == foodWeb{} }

// Winter reports whether it is winter, which only the valley has. A world starts in summer.
func (w *World) Winter() bool { return w.sky.season == winter }

// Animals yields every animal.
func (w *World) Animals() iter.Seq[Animal] {
	return func(yield func(Animal) bool) {
		for i := range w.animals {
			if !yield(w.animals[i].Animal) {
				return
			}
		}
	}
}

// Population is the number of living bodies.
func (w *World) Population() int { return len(w.bodies) }

// Bodies yields every living body. To be quick it leaves out the Memories of
// their maps, which Body gives.
func (w *World) Bodies() iter.Seq[Body] {
	return func(yield func(Body) bool) {
		for _, b := range w.bodies {
			view := b.Body
			view.Map = Map{Self: b.Map.Self, Home: b.Map.Home}
			if !yield(view) {
				return
			}
		}
	}
}

// Body returns a copy of the whole state of a living body.
func (w *World) Body(id ID) (Body, bool) {
	slot, alive := w.slots[id]
	if !alive {
		return Body{}, false
	}
	return w.bodies[slot].clone(), true
}

func (b *Body) clone() Body {
	twin := *b
	twin.Map.Memories = append([]Memory{}, b.Map.Memories...)
	return twin
}

// Mind returns the mind of a living body, or nil.
func (w *World) Mind(id ID) Mind {
	if slot, alive := w.slots[id]; alive {
		return w.bodies[slot].mind
	}
	return nil
}

// Items yields every egg, toy and loose piece of food, and the teaching machine.
func (w *World) Items() iter.Seq[Item] { return slices.Values(w.items) }

// Hand is where the hand is and what it holds.
func (w *World) Hand() HandState { return w.hand }
