package world

// sites lists the free squares of one valley by landform.
type sites [landformCount][]Point

// take draws a square and leaves it out of later draws. A tiny map may have none.
func (s *sites) take(l Landform, random *Stream) (Point, bool) {
	free := s[l]
	if len(free) == 0 {
		return Point{}, false
	}
	i, last := random.below(len(free)), len(free)-1
	p := free[i]
	free[i], s[l] = free[last], free[:last]
	return p, true
}

// layOutValleys fills the water, raises the cliffs, and scatters all else by the seed.
func (w *World) layOutValleys() {
	across := w.grid.valleysAcross()
	valleys := make([]sites, across*across)
	for p := range w.grid.points {
		letter, valley := w.grid.charted(p)
		switch landform := w.Landform(p); {
		case letter == cliff:
			w.grid.set(p, Square{Terrain: Boulder})
		case landform >= River:
			w.grid.set(p, w.valleySquare(WaterSource))
		default:
			valleys[valley][landform] = append(valleys[valley][landform], p)
		}
	}
	for i := range valleys {
		w.furnish(&valleys[i])
	}
}

// sow puts a multiple of some number of a feature on one landform.
func (w *World) sow(free *sites, t Terrain, on Landform, count int64, multiple float64) {
	for range w.land.round(count * int64(fixed(multiple))) {
		if p, found := free.take(on, &w.land); found {
			w.grid.set(p, w.valleySquare(t))
		}
	}
}

func (w *World) furnish(free *sites) {
	r := &w.settings.Resources
	w.sow(free, DenSite, Oasis, 1, 1)
	w.sow(free, DenSite, Desert, 1, 1)
	w.sow(free, FruitTree, Oasis, appleTrees, r.Fruit)
	w.sow(free, CerealPatch, Summit, mushrooms, r.Cereal)
	w.sow(free, CactusPlant, Desert, cactuses, 1)
	w.sow(free, Boulder, Oasis, boulders/2, 1)
	w.sow(free, Boulder, Desert, boulders/2, 1)
	if !w.rules.lone {
		w.sow(free, FruitTree, Oasis, int64(len(free[Oasis])/squaresPerTree), r.Fruit)
		w.sow(free, CerealPatch, Mountain, int64(len(free[Mountain])/squaresPerMushroom), r.Cereal)
	}
	for range stones {
		if p, found := free.take(Desert, &w.land); found {
			w.addItem(Item{ID: w.newID(), Kind: Stone, At: p})
		}
	}
}

// ripe is the Look of a fruit tree that is at its best when the sky's season is 0.
const ripe = 128

func (w *World) valleySquare(t Terrain) Square {
	switch {
	case t == DenSite:
		return denSquare
	case t == FruitTree:
		return Square{Terrain: t, Worth: One, Look: ripe}
	case terrains[t].fare != nil:
		return Square{Terrain: t, Worth: One, Look: uint8(w.land.bits())}
	}
	return Square{Terrain: t}
}

// Winter reports whether it is winter, which only the valley has. A world starts in summer.
func (w *World) Winter() bool { return w.sky.winter }

// readValleySky is readSky for a land with seasons but no night.
func (w *World) readValleySky() {
	w.sky = sky{light: One, lushness: One, winter: w.now/Time(w.settings.Valley.SeasonSteps)%2 == 1}
}

// turnSeason, when one is due, freezes or thaws the river and strips or loads the apple trees.
func (w *World) turnSeason() {
	if w.now%Time(w.settings.Valley.SeasonSteps) != 0 {
		return
	}
	for p := range w.grid.points {
		switch t := w.grid.square(p).Terrain; {
		case t == WaterSource && w.Landform(p) == River:
			w.grid.set(p, w.valleySquare(Ice))
		case t == Ice:
			w.grid.set(p, w.valleySquare(WaterSource))
		case t == FruitTree:
			w.grid.set(p, w.valleySquare(BareTree))
		case t == BareTree:
			w.grid.set(p, w.valleySquare(FruitTree))
		}
	}
}

// climate is the temperature that a still body would reach in the open on a cell.
func (w *World) climate(at cell) Fixed {
	return One/2 + (climates[w.valley.landforms[at]][pick(w.sky.winter, 1, 0)] - One/2).times(w.rules.weather)
}

// barred reports whether the valley stops a move: into a boulder or off the map,
// against the river's current, or up the waterfall.
func (w *World) barred(from Point, d Direction) bool {
	to := from.Step(d)
	if t := w.grid.square(to).Terrain; t == Boulder || t == Outside {
		return true
	}
	swimming := w.Landform(from) == River && !w.sky.winter
	return to.Y < from.Y && (swimming || w.Landform(to) == Waterfall)
}
