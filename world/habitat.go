package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// habitat is a kind of country: what grows there, its weather, and what it asks
// of a body. One is chosen when a world is built, and the step knows no more of
// it than this. A habitat has no state of its own, so there is nothing to save.
type habitat interface {
	// nature gives the figures that eating, burning and ageing read.
	nature(s *Settings) nature
	// survey gives each square its landform, for a new world or a restored one.
	survey(g *grid)
	// palette draws the colours of food, and what they mean.
	palette(s *Settings, random *Stream) palette
	// layOut puts the features on a new map.
	layOut(w *World)
	// vision is how a body sees here, with eyes of some reach.
	vision(w *World, reach int) vision

	// changeLand is called between steps, for whatever grows, dies or freezes.
	changeLand(w *World)
	// shapeSky alters the sky of a mild noon to suit the time.
	shapeSky(w *World)

	// addSenses fills the senses that only this habitat has.
	addSenses(w *World, b *body)
	// burden is how far a body's state holds its health down, and what is to blame if it falls.
	burden(b *body) (Fixed, Cause)
	// rateNeeds adds a step to a body's Wellbeing.
	rateNeeds(b *body)
}

// nature is the part of a habitat that is only figures.
type nature struct {
	ecology ecology // without one, standardBodies

	foods    []food      // a body eats the first that it finds for its action
	portable space.Marks // the items that Play lifts

	pooled    [len(Stores{})]uint8 // the store whose level each store takes
	fullest   Fixed                // the most that a store keeps from one step to the next
	burn      Fixed                // multiple of the usual use of the stores
	tiring    Fixed                // fatigue for each unit of carbohydrate burned
	denRest   Fixed                // fatigue lost in a step of rest in a den
	soiling   Fixed                // cleanliness lost in a step
	ageing    Fixed                // multiple of the thesis's wear, in a lone life
	warming   Fixed                // share of the way to its surroundings that temperature goes in a step
	feltRange fixed.Span           // the coldest and hottest that those surroundings can feel
}
