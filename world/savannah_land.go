package world

func (savannah) layOut(world *World) {
	w := planter{world}
	r := &w.settings.Resources
	w.placeDens()
	var sources []Point
	for range w.drawCount(meanWater, r.Water) {
		if p, ok := w.plant(WaterSource, w.grid.Anywhere(&w.landRandom), 0); ok {
			sources = append(sources, p)
		}
	}
	site := func(byWater Fixed) (centre Point, spread int) {
		if len(sources) > 0 && w.landRandom.Chance(byWater) {
			return sources[w.landRandom.Below(len(sources))], nearWater
		}
		return w.grid.Anywhere(&w.landRandom), 0
	}
	for range w.landRandom.Round(w.settings.scaled(w.landRandom.Within(fruitCount), r.Fruit)) {
		centre, spread := site(fruitNearWater)
		w.plant(FruitTree, centre, spread)
	}
	for range w.drawCount(meanCoverClusters, r.Cover) {
		centre, spread := site(coverNearWater)
		centre, _ = w.plant(CoverPatch, centre, spread)
		for range clusterSquares - 1 {
			w.plant(CoverPatch, centre, 1)
		}
	}
	w.scatter(CerealPatch, w.drawCount(meanCereal, r.Cereal))
	w.scatter(ShadeTree, w.drawCount(meanShade, r.Shade))
	w.scatter(LandmarkSite, w.drawCount(meanLandmarks, r.Landmarks))
	w.scatter(HazardSite, w.drawCount(meanHazards, w.settings.Dangers.Hazards))
}

// placeDens puts one den near the centre of each block of a lattice.
func (w planter) placeDens() {
	size, across := w.grid.Size, w.rules.densAcross
	place := func(block int) int {
		return (2*block+1)*size/(2*across) + w.landRandom.Between(-denOffset, denOffset)
	}
	for i := range across * across {
		w.grid.set(Point{X: place(i % across), Y: place(i / across)}, denSquare)
	}
}

// turnOverFruit lets the odd tree die and another spring up, which
// keeps their number and their liking for water however long a world runs.
func (w planter) turnOverFruit() {
	for range w.landRandom.Round(w.settings.scaled(fruitTurnover, w.settings.Resources.Fruit)) {
		old, found := w.grid.nearest(w.grid.Anywhere(&w.landRandom), FruitTree, SightReach)
		if !found {
			continue
		}
		centre, spread := w.grid.Anywhere(&w.landRandom), 0
		if w.landRandom.Chance(fruitNearWater) {
			centre, _ = w.grid.nearest(centre, WaterSource, LoneSize)
			spread = nearWater
		}
		if _, planted := w.plant(FruitTree, centre, spread); planted {
			w.grid.set(old, Square{})
		}
	}
}
