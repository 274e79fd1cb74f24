package scene

import (
	"cmp"
	"math"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// placedScenery is a piece of scenery, set a little off the middle of its square so that no grid shows.
type placedScenery struct {
	kind    *art.Scenery
	at      Point
	variant int
	colour  world.Colour
	site    int // its index in the land, or -1 for a rock on the border
}

// placeScenery sets out a land's scenery from back to front, and lists the squares under water.
func placeScenery(land *view.Land) (placed []placedScenery, ponds map[world.Point]bool) {
	ponds = map[world.Point]bool{}
	add := func(what view.Site, site int, scatter float64) {
		kind, square := what.Kind, what.Square
		scenery, at := what.Scenery(), centreOf(square)
		roll := func(salt int) float64 { return art.Hash(square.X, square.Y, 3*len(kind)+salt) }
		at.X += scenery.OffsetX + scatter*(roll(0)-.5)
		at.Y += scenery.OffsetY + scatter*(roll(1)-.5)
		// A pond spills a little past its square, so its neighbours step back from it.
		for d := range world.Direction(world.Directions) {
			if next := square.Step(d); scenery.Upright != nil && kind != "water" && d%2 == 0 && ponds[next] {
				at = at.toward(centreOf(next), -.2)
			}
		}
		placed = append(placed, placedScenery{scenery, at, int(roll(2) * 1e4), what.Colour, site})
	}
	for _, site := range land.Sites {
		if site.Kind == "water" {
			ponds[site.Square] = true
		}
	}
	for i, site := range land.Sites {
		if site.Kind == "water" || site.Kind == "ice" {
			add(site, i, .1)
		} else {
			add(site, i, .34)
		}
	}
	rock := func(x, y int) {
		if art.Hash(x, y, 9) < .62 {
			add(view.Site{Kind: "edge", Square: world.Point{X: x, Y: y}}, -1, .6)
		}
	}
	for x := -1; x <= land.Side; x++ {
		rock(x, -1)
		rock(x, land.Side+1)
	}
	for y := range land.Side + 1 {
		rock(-2, y)
		rock(land.Side+1, y)
	}
	slices.SortStableFunc(placed, func(a, b placedScenery) int { return cmp.Compare(a.at.Y, b.at.Y) })
	return placed, ponds
}

func (s *Scene) instanceOf(p *placedScenery) art.Instance {
	amount := art.Hash(p.variant, 0, 0)
	if p.site >= 0 {
		amount = float64(s.snapshot.Amounts[p.site])
	}
	return art.Instance{Variant: p.variant, Amount: amount, Time: s.clock, Colour: p.colour}
}

// opacity thins a tree that would hide the selected creature.
func (s *Scene) opacity(p *placedScenery) float64 {
	chosen := s.animations.byID[s.Selected]
	if chosen == nil || !p.kind.Canopy {
		return 1
	}
	return .45 + .55*art.Ramp(.8, 1.2, math.Hypot(chosen.at.X-p.at.X, (chosen.at.Y-p.at.Y+1.3)*.85))
}
