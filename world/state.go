package world

import (
	"errors"
	"fmt"
	"slices"
)

// State is everything in a world but its minds, as plain data with no maps, so
// that equal worlds encode to equal bytes.
type State struct {
	Settings Settings `msgpack:"Settings"`
	Seed     uint64   `msgpack:"Seed"`
	Now      Time     `msgpack:"Now"`
	LastID   ID       `msgpack:"LastID"`
	Weather  Weather  `msgpack:"Weather"`

	Land   Stream `msgpack:"Land"`
	Wild   Stream `msgpack:"Wild"`
	Births Stream `msgpack:"Births"`

	Squares []Square    `msgpack:"Squares"` // row by row
	Bodies  []Body      `msgpack:"Bodies"`
	Animals []Animal    `msgpack:"Animals"`
	Items   []Item      `msgpack:"Items"`
	Hand    HandState   `msgpack:"Hand"`
	Lessons []Utterance `msgpack:"Lessons"`
}

// State returns a copy of the world that later steps do not change.
func (w *World) State() *State {
	s := &State{
		Settings: w.settings, Seed: w.seed, Now: w.now, LastID: w.lastID, Weather: w.weather,
		Land: w.landRandom, Wild: w.animalRandom, Births: w.birthRandom, Hand: w.hand,
		// Never nil, since nil and empty encode differently.
		Squares: make([]Square, 0, w.grid.Size*w.grid.Size), Bodies: make([]Body, len(w.bodies)),
		Animals: slices.AppendSeq(make([]Animal, 0, len(w.animals)), w.Animals()),
		Items:   append([]Item{}, w.items...), Lessons: append([]Utterance{}, w.lessons...),
	}
	for y := range w.grid.Size {
		s.Squares = append(s.Squares, w.grid.squares[w.grid.Cell(Point{X: 0, Y: y}):][:w.grid.Size]...)
	}
	for i, b := range w.bodies {
		s.Bodies[i] = b.clone()
	}
	return s
}

// Restore makes a world that carries on exactly as the saved one would have.
// It asks for the mind of each body by ID.
func Restore(s *State, mindOf func(ID) Mind) (*World, error) {
	if side := s.Settings.Side(); s.Settings.Validate() == nil && len(s.Squares) != side*side {
		return nil, errors.New("the saved world is damaged: its squares do not fill its map")
	}
	w, err := newEmpty(s.Settings, s.Seed)
	if err != nil {
		return nil, err
	}
	if err := s.validate(&w.grid, &w.rules); err != nil {
		return nil, fmt.Errorf("the saved world is damaged: %w", err)
	}
	w.now, w.lastID, w.weather, w.landRandom, w.animalRandom, w.birthRandom = s.Now, s.LastID, s.Weather, s.Land, s.Wild, s.Births
	w.lessons = slices.Clone(s.Lessons)
	w.readSky()
	for i, square := range s.Squares {
		w.grid.set(Point{X: i % w.grid.Size, Y: i / w.grid.Size}, square)
	}
	for i := range s.Bodies {
		mind := mindOf(s.Bodies[i].ID)
		if mind == nil {
			return nil, fmt.Errorf("body %d of the saved world has no mind", s.Bodies[i].ID)
		}
		w.addBody(s.Bodies[i], mind)
	}
	for _, a := range s.Animals {
		w.addAnimal(a)
	}
	for _, item := range s.Items {
		w.addItem(item)
	}
	if w.hand = s.Hand; w.hand.Present {
		w.grid.Marks[w.grid.Cell(w.hand.At)] |= markHand
	}
	return w, nil
}
