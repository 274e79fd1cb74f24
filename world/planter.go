package world

// planter puts features on a world's map at random, for any habitat.
type planter struct{ *World }

// about draws a count for this map from its mean on a lone one.
func (w planter) about(mean Fixed, multiple float64) int {
	luck := w.society.abundance(&w.land)
	return w.land.round(w.settings.scaled(mean*luck, multiple))
}

func (w planter) scatter(t Terrain, count int) {
	for range count {
		w.plant(t, w.grid.anywhere(&w.land), 0)
	}
}

// plant puts a feature on grass within some squares of a centre, straying
// farther when that is taken. On a map with no room left it gives up.
func (w planter) plant(t Terrain, centre Point, spread int) (Point, bool) {
	const tries, triesToStray = 40, 8
	for try := range tries {
		reach := max(spread+try/triesToStray, min(try, 1))
		p := centre.plus(Point{w.land.between(-reach, reach), w.land.between(-reach, reach)})
		if w.grid.contains(p) && w.grid.square(p).Terrain == Grass {
			w.grid.set(p, w.newSquare(t))
			return p, true
		}
	}
	return centre, false
}

func (w planter) newSquare(t Terrain) Square {
	s, kind := Square{Terrain: t, Look: uint8(w.land.bits())}, &terrains[t]
	if kind.thickness != nil {
		s.Vegetation = w.land.within(*kind.thickness).level()
	}
	if f := w.rules.menu.growing[t]; f != nil {
		s.Worth = w.land.within(f.worth)
		if w.land.chance(f.toxic.times(fixed(w.settings.Dangers.Toxins))) {
			s.Toxin = max(1, w.land.within(span{0, f.toxin}).level())
		}
	}
	return s
}
