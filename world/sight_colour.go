package world

import (
	"math/bits"

	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// showColoured is show for a thing that may have a colour. Of two that give the
// same level, the first seen keeps its colour.
func (view *sighting) showColoured(f Field, value uint8, colour Colour, line *sightline) {
	levels, place, seen := &view.senses.Levels, int(f.Toward(line.direction)), line.dim(value)
	before, colours := levels[place], int(colourSenses[f])
	// No branch can predict what is seen, so an unwanted colour is written where the level then goes.
	wanted := (int(before)-int(seen))&-colours < 0
	levels[fixed.Pick(wanted, colours+int(line.direction), place)] = uint8(colour)
	levels[place] = max(before, seen)
}

// colourOf is the colour of the thing with a visible mark on a square. Of several
// it takes the lowest slot, which for food is the one that would be eaten.
func (view *sighting) colourOf(w *World, at space.Cell, mark space.Marks) Colour {
	switch {
	case mark == markMate:
		return w.animals[w.animalIndex.Lowest(at, mark)].Colour
	case mark&itemMarks != 0:
		return w.items[w.itemIndex.Lowest(at, mark)].Colour
	}
	coats := w.grid.Marks[at] & coatMarks
	if coats&(coats-1) != 0 {
		lowest := len(w.bodies)
		for slot := range w.bodyIndex.In(at, mark) {
			if slot < lowest && w.bodies[slot] != view.self {
				lowest = slot
				_, coats = w.bodyIndex.At(slot)
			}
		}
	}
	return Red + Colour(bits.TrailingZeros32(uint32(coats&coatMarks/markCoat)))
}
