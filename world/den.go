package world

import "cmp"

// denSquare hides its occupant wholly, and gives a poor view.
var denSquare = Square{Terrain: DenSite, Vegetation: 255}

// nearestDen is what nearest would find, or from if there is no den. Where dens
// lie far apart, their list is shorter than the squares between them.
func (g *grid) nearestDen(from Point) Point {
	const nearby = 16
	best, found := g.nearest(from, DenSite, nearby)
	if found {
		return best
	}
	for _, den := range g.dens {
		if g.square(den).Terrain == DenSite && (!found || cmp.Or(from.Moves(den)-from.Moves(best), den.Y-best.Y, den.X-best.X) < 0) {
			best, found = den, true
		}
	}
	return best
}
