package world

import "savannah/world/internal/fixed"

// planter puts features on a world's map at random, for any habitat.
type planter struct{ *World }

// drawCount draws a count for this map from its mean on a lone one.
func (w planter) drawCount(mean Fixed, multiple float64) int {
	luck := w.society.abundance(&w.landRandom)
	return w.landRandom.Round(w.settings.scaled(mean*luck, multiple))
}

func (w planter) scatter(t Terrain, count int) {
	for range count {
		w.plant(t, w.grid.Anywhere(&w.landRandom), 0)
	}
}

// plant puts a feature on grass within some squares of a centre, straying
// farther when that is taken. On a map with no room left it gives up.
func (w planter) plant(t Terrain, centre Point, spread int) (Point, bool) {
	const tries, triesToStray = 40, 8
	for try := range tries {
		reach := max(spread+try/triesToStray, min(try, 1))
		p := centre.Plus(Point{X: w.landRandom.Between(-reach, reach), Y: w.landRandom.Between(-reach, reach)})
		if w.grid.Contains(p) && w.grid.square(p).Terrain == Grass {
			w.grid.set(p, w.newSquare(t))
			return p, true
		}
	}
	return centre, false
}

func (w planter) newSquare(t Terrain) Square {
	s, kind := Square{Terrain: t, Look: uint8(w.landRandom.Bits())}, &terrains[t]
	if kind.thickness != nil {
		s.Vegetation = w.landRandom.Within(*kind.thickness).Level()
	}
	if f := w.rules.menu.growing[t]; f != nil {
		s.Worth = w.landRandom.Within(f.worth)
		if w.landRandom.Chance(f.toxic.Times(fixed.From(w.settings.Dangers.Toxins))) {
			s.Toxin = max(1, w.landRandom.Within(fixed.Range(0, f.toxin)).Level())
		}
	}
	return s
}
