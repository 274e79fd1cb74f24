package world

import "slices"

// palette is the colours that food has in one world, and which of them poison
// when. It follows from the seed alone, so it is not saved.
type palette struct {
	colours []Colour
	// So many colours in a row are poisonous. The row moves on by one at each change.
	poisonous           int
	firstChange, period Time
	harm                Fixed // health that a poisonous meal costs
}

// everyColour is for a habitat in which colour means nothing.
var everyColour = palette{colours: []Colour{Red, Orange, Yellow, Green, Blue, Purple}}

// Poisonous reports whether fruit and cereal of a colour poison now, which they
// do only in the world "berries". It is for observers: no mind can ask.
func (w *World) Poisonous(c Colour) bool {
	p := &w.palette
	place := slices.Index(p.colours, c)
	if p.poisonous == 0 || place < 0 {
		return false
	}
	changes := (w.now + p.period - p.firstChange) / p.period
	return int((Time(place)+changes)%Time(len(p.colours))) < p.poisonous
}

// paint settles the colour that food will have on each square, should any grow
// there. It has a random stream to itself, so colours change nothing else in a world.
func (w *World) paint(random Stream) {
	w.palette = w.habitat.palette(&w.settings, &random)
	for cell := range w.grid.colours {
		w.grid.colours[cell] = w.palette.colours[random.Below(len(w.palette.colours))]
	}
}
