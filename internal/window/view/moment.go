// Package view holds copies of a run as it stood between two steps. The
// simulation makes them and the window reads them; nobody changes one, so
// neither side ever waits for the other.
package view

import "savannah/internal/art"

// Square is a place on the map, counted from the north-west corner.
type Square struct{ X, Y int }

// Moment is everything that the window shows of one step.
type Moment struct {
	Step      int
	Day       int     // from 1
	Hour      float64 // share of the day since sunrise began
	Rain      float64 // 0 to 1
	Land      *Land
	Amounts   []float32 // how full each of the land's sites is, from 0 to 1
	Actors    []Actor
	Creatures int     // how many of the actors are creatures
	Inside    *Inside // of the watched creature, if any
}

// Land is what changes seldom. Moments share one until it does.
type Land struct {
	Width, Height int
	Sites         []Site
}

// Site is one feature of the land.
type Site struct {
	Kind   string // a key of art.Sceneries
	Square Square
}

// Kinds of actor that are not keys of art.Beasts or art.Things.
const (
	Creature = "creature"
	Egg      = "egg"
	Machine  = "machine"
)

// ID names one actor for as long as it exists. The zero ID is nobody's.
type ID struct {
	Kind   string
	Number int
}

// Actor is anything that moves or can be moved.
type Actor struct {
	ID
	Square Square
	Held   bool   // by the hand
	Speech string // what it last said, for a few steps
	Shown  string // the thing that a machine is naming

	// Amount is how near an egg is to hatching, or how lively a toy is.
	Amount float64

	Name   string
	Figure art.Figure // a creature's, or that of the one inside an egg
	Act    art.Act
	Face   art.Face
	Gaze   int    // -1 west or +1 east when the action has a side, otherwise 0
	Food   string // what it is eating
}

// Find returns an actor, or nil.
func (m *Moment) Find(id ID) *Actor {
	for i := range m.Actors {
		if m.Actors[i].ID == id {
			return &m.Actors[i]
		}
	}
	return nil
}
