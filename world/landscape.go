package world

// landscape lays out a new map.
func (w *World) landscape() {
	if w.valley != nil {
		w.layOutValleys()
		return
	}
	r := &w.settings.Resources
	w.digDens()
	var sources []Point
	for range w.about(meanWater, r.Water) {
		if p, ok := w.plant(WaterSource, w.grid.anywhere(&w.land), 0); ok {
			sources = append(sources, p)
		}
	}
	site := func(byWater Fixed) (centre Point, spread int) {
		if len(sources) > 0 && w.land.chance(byWater) {
			return sources[w.land.below(len(sources))], nearWater
		}
		return w.grid.anywhere(&w.land), 0
	}
	for range w.land.round(w.settings.scaled(w.land.within(fruitCount), r.Fruit)) {
		centre, spread := site(fruitNearWater)
		w.plant(FruitTree, centre, spread)
	}
	for range w.about(meanThickets, r.Cover) {
		centre, spread := site(coverNearWater)
		centre, _ = w.plant(CoverPatch, centre, spread)
		for range thicketSquares - 1 {
			w.plant(CoverPatch, centre, 1)
		}
	}
	w.scatter(CerealPatch, w.about(meanCereal, r.Cereal))
	w.scatter(ShadeTree, w.about(meanShade, r.Shade))
	w.scatter(LandmarkSite, w.about(meanLandmarks, r.Landmarks))
	w.scatter(HazardSite, w.about(meanHazards, w.settings.Dangers.Hazards))
}

// about draws a count for this map from its mean on a lone one. A shared map
// takes the mean itself, so that every seed feeds the population asked for.
func (w *World) about(mean Fixed, multiple float64) int {
	luck := Fixed(One)
	if w.rules.lone {
		luck = w.land.within(span{One - countSpread, One + countSpread})
	}
	return w.land.round(w.settings.scaled(mean*luck, multiple))
}

func (w *World) scatter(t Terrain, count int) {
	for range count {
		w.plant(t, w.grid.anywhere(&w.land), 0)
	}
}

// plant puts a feature on grass within some squares of a centre, straying
// farther when that is taken. On a map with no room left it gives up.
func (w *World) plant(t Terrain, centre Point, spread int) (Point, bool) {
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

func (w *World) newSquare(t Terrain) Square {
	s, kind := Square{Terrain: t, Look: uint8(w.land.bits())}, &terrains[t]
	if kind.thickness != nil {
		s.Vegetation = w.land.within(*kind.thickness).level()
	}
	if kind.fare != nil {
		s.Worth = w.land.within(*kind.worth)
		if w.land.chance(kind.fare.toxic.times(fixed(w.settings.Dangers.Toxins))) {
			s.Toxin = max(1, w.land.within(span{0, kind.fare.toxin}).level())
		}
	}
	return s
}

// turnOverFruit lets the odd tree die and another spring up, which
// keeps their number and their liking for water however long a world runs.
func (w *World) turnOverFruit() {
	for range w.land.round(w.settings.scaled(fruitTurnover, w.settings.Resources.Fruit)) {
		old, found := w.grid.nearest(w.grid.anywhere(&w.land), FruitTree, SightReach)
		if !found {
			continue
		}
		centre, spread := w.grid.anywhere(&w.land), 0
		if w.land.chance(fruitNearWater) {
			centre, _ = w.grid.nearest(centre, WaterSource, LoneSize)
			spread = nearWater
		}
		if _, planted := w.plant(FruitTree, centre, spread); planted {
			w.grid.set(old, Square{})
		}
	}
}
