// Package view holds copies of a run as it stood between two steps. The
// simulation makes them and the window reads them; nobody changes one, so
// neither side ever waits for the other.
package view

import (
	"cmp"

	"savannah/internal/art"
	"savannah/world"
)

// Snapshot is everything that the window shows of one step.
type Snapshot struct {
	Now       world.Time
	Rain      float64 // 0 to 1
	Season    string  // Summer or Winter in the valley, which has no night; otherwise empty
	Land      *Land
	Amounts   []float32        // how full each of the land's sites is, from 0 to 1
	Actors    []Actor          // the creatures first, by number
	Creatures int              // how many of the actors are creatures
	Full      bool             // the world is tended, and has no room for more
	Details   *CreatureDetails // of the watched creature, if any
	Life      *Life            // its page, or that of one who has gone
	Garden    Garden
}

// Land is what changes seldom. Snapshots share one until it does.
type Land struct {
	Side  int
	Den   world.Point // the one nearest the middle
	Sites []Site
	Soils []string // row by row, keys of art.Soils; nil in the savannah
}

// Site is one feature of the land.
type Site struct {
	Kind    string // a key of art.Sceneries
	Square  world.Point
	Variety string       // the key to draw it by, if that is another
	Colour  world.Colour // of fruit or cereal
}

// Scenery is how the site is drawn.
func (s Site) Scenery() *art.Scenery { return art.Sceneries[cmp.Or(s.Variety, s.Kind)] }

// The seasons.
const (
	Summer = "summer"
	Winter = "winter"
)

// Kinds of actor that are not keys of art.Animals or art.Items.
const (
	Creature = "creature"
	Egg      = "egg"
	Machine  = "machine"
)

// ID names one actor for as long as it exists. The zero ID is nobody's.
type ID struct {
	Kind   string
	Number world.ID
}

// Actor is anything that moves or can be moved.
type Actor struct {
	ID
	Square world.Point
	Held   bool         // by the hand
	Speech string       // what it last said, for a few steps
	Shown  string       // the thing that a machine is naming
	Amount float64      // how near an egg is to hatching
	Colour world.Colour // of an item, or of a creature's Food

	Name   string
	Member Member
	Figure art.Figure // a creature's, or that of the one inside an egg
	Act    art.Act
	Face   art.Face
	Gaze   int    // -1 west or +1 east when the action has a side, otherwise 0
	Food   string // what it is eating
	Laden  bool   // with a stone
}

// Hour is the share of the day that has gone since sunrise began. It is always noon in the valley.
func (m *Snapshot) Hour() float64 {
	if m.Season != "" {
		return 1. / 3
	}
	return float64(m.Now.OfDay()) / world.DaySteps
}

// Period is the season, or else the part of the day.
func (m *Snapshot) Period() string { return cmp.Or(m.Season, m.Now.Part().String()) }

// MostCrowded returns a creature on the most crowded square, or nil if none lives.
func (m *Snapshot) MostCrowded() (found *Actor) {
	crowds := map[world.Point]int{}
	for i, actor := range m.Actors {
		if actor.Kind != Creature {
			continue
		}
		if crowds[actor.Square]++; found == nil || crowds[actor.Square] > crowds[found.Square] {
			found = &m.Actors[i]
		}
	}
	return found
}

// FirstFavourite returns the eldest favourite, or nil.
func (m *Snapshot) FirstFavourite() *Actor {
	for i := range m.Actors {
		if m.Actors[i].Member.Favourite {
			return &m.Actors[i]
		}
	}
	return nil
}

// Home is the most crowded square or, if nobody lives, a den.
func (m *Snapshot) Home() world.Point {
	if actor := m.MostCrowded(); actor != nil {
		return actor.Square
	}
	return m.Land.Den
}

// Find returns an actor, or nil.
func (m *Snapshot) Find(id ID) *Actor {
	for i := range m.Actors {
		if m.Actors[i].ID == id {
			return &m.Actors[i]
		}
	}
	return nil
}
