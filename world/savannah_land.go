package world

func (savannah) layOut(world *World) {
	w := planter{world}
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

// digDens puts one den near the centre of each block of a lattice.
func (w planter) digDens() {
	size, across := w.grid.size, w.rules.densAcross
	place := func(block int) int {
		return (2*block+1)*size/(2*across) + w.land.between(-denOffset, denOffset)
	}
	for i := range across * across {
		w.grid.set(Point{place(i % across), place(i / across)}, denSquare)
	}
}

// turnOverFruit lets the odd tree die and another spring up, which
// keeps their number and their liking for water however long a world runs.
func (w planter) turnOverFruit() {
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
