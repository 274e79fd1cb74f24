package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// vision is a way of seeing beyond a body's own square. It picks the squares and
// how well each is seen, and reports them to the body's sighting.
type vision interface{ look(w *World, b *body) }

// sightline is the way to one of the squares in sight.
type sightline struct {
	target    space.Cell
	between   [2 * (MaxSight - 1)]int16 // each counts a half
	halves    uint8                     // how many of between count
	direction Direction
	moves     uint8
	nearness  uint8
	band      uint8 // of the sight model's distances
	place     uint8 // for a ray, the same whichever ray crosses the square
}

// ownSquare stands in for a sightline to the square that a body is in, which
// is always seen as it is.
var ownSquare = sightline{direction: Directions, nearness: Adjacent}

// sighting is one look round by one body.
type sighting struct {
	self    *body
	senses  *Senses
	partner space.Marks
	shelter int // moves to the nearest seen
	crowd   int
}

// here reports the square that a body is in.
func (view *sighting) here(w *World, b *body) {
	at := w.grid.Cell(b.At)
	if square := &w.grid.squares[at]; square.Terrain != Grass {
		view.terrain(square, w.grid.colours[at], w.value(square), 255, &ownSquare)
	}
	others := -1
	for range w.bodyIndex.In(at, markCreature) {
		others++
	}
	present := w.grid.Marks[at]
	if others == 0 {
		present &^= bodyMarks
	}
	view.things(w, at, present, &ownSquare)
	view.crowd = others
}

// show reports a thing of some value along a sightline.
func (view *sighting) show(f Field, value uint8, line *sightline) {
	level := &view.senses.Levels[f.Toward(line.direction)]
	*level = max(*level, line.dim(value))
}

// dim is a value times the nearness of the line's end.
func (line *sightline) dim(value uint8) uint8 {
	return uint8(uint32(value) * uint32(line.nearness) / 255)
}

// terrain reports a square's feature, if noticed is 255 and not 0.
func (view *sighting) terrain(s *Square, colour Colour, value, noticed uint8, line *sightline) {
	view.showColoured(terrains[s.Terrain].field, value&noticed, colour, line)
	view.show(Shelter, s.Vegetation&noticed, line)
	view.shelter = min(view.shelter, fixed.Pick(s.Vegetation&noticed != 0, int(line.moves), 255))
}

// things reports whatever stands or lies on a square.
func (view *sighting) things(w *World, at space.Cell, present space.Marks, line *sightline) {
	if present&markPrey != 0 {
		for slot := range w.animalIndex.In(at, markPrey) {
			view.show(Prey, max(1, w.animals[slot].Worth.Over(bestPrey).Level()), line)
		}
	}
	for rest := present & visibleMarks &^ (markPrey | colouredMarks); rest != 0; rest &= rest - 1 {
		view.show(fieldOf(rest), 255, line)
	}
	for rest := present & colouredMarks; rest != 0; rest &= rest - 1 {
		view.showColoured(fieldOf(rest), 255, view.colourOf(w, at, rest&-rest), line)
	}
	if present&markCreature != 0 {
		view.crowd++
	}
	if present&view.partner != 0 {
		colour := view.colourOf(w, at, view.partner)
		view.showColoured(Partner, 255, colour, line)
		if line.moves == 1 {
			view.showColoured(Partner, 255, colour, &ownSquare)
		}
	}
}
