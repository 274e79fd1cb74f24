package world

import "savannah/world/internal/fixed"

// sites lists the free squares of one valley by landform.
type sites [landformCount][]Point

// take draws a square and leaves it out of later draws. A tiny map may have none.
func (s *sites) take(l Landform, random *Stream) (Point, bool) {
	free := s[l]
	if len(free) == 0 {
		return Point{}, false
	}
	i, last := random.Below(len(free)), len(free)-1
	p := free[i]
	free[i], s[l] = free[last], free[:last]
	return p, true
}

// layOut fills the water, raises the cliffs, and scatters all else by the seed.
func (v valley) layOut(w *World) {
	across := w.grid.valleysAcross()
	valleys := make([]sites, across*across)
	for p := range w.grid.Points {
		letter, i := w.grid.chartAt(p)
		switch landform := w.Landform(p); {
		case letter == cliff:
			w.grid.set(p, Square{Terrain: Boulder})
		case landform >= River:
			w.grid.set(p, v.square(w, WaterSource))
		default:
			valleys[i][landform] = append(valleys[i][landform], p)
		}
	}
	for i := range valleys {
		v.placeFeatures(w, &valleys[i])
	}
}

// scatter puts a multiple of some number of a feature on one landform.
func (v valley) scatter(w *World, free *sites, t Terrain, on Landform, count int64, multiple float64) {
	for range w.landRandom.Round(count * int64(fixed.From(multiple))) {
		if p, found := free.take(on, &w.landRandom); found {
			w.grid.set(p, v.square(w, t))
		}
	}
}

func (v valley) placeFeatures(w *World, free *sites) {
	r := &w.settings.Resources
	v.scatter(w, free, DenSite, Oasis, 1, 1)
	v.scatter(w, free, DenSite, Desert, 1, 1)
	v.scatter(w, free, FruitTree, Oasis, appleTrees, r.Fruit)
	v.scatter(w, free, CerealPatch, Summit, mushrooms, r.Cereal)
	v.scatter(w, free, CactusPlant, Desert, cactuses, 1)
	v.scatter(w, free, Boulder, Oasis, boulders/2, 1)
	v.scatter(w, free, Boulder, Desert, boulders/2, 1)
	if !w.settings.lone() {
		v.scatter(w, free, FruitTree, Oasis, int64(len(free[Oasis])/squaresPerTree), r.Fruit)
		v.scatter(w, free, CerealPatch, Mountain, int64(len(free[Mountain])/squaresPerMushroom), r.Cereal)
	}
	for range stones {
		if p, found := free.take(Desert, &w.landRandom); found {
			w.addItem(Item{ID: w.newID(), Kind: Stone, At: p})
		}
	}
}

// ripe is the Look of a fruit tree that is at its best when the sky's ripening is 0.
const ripe = 128

func (valley) square(w *World, t Terrain) Square {
	switch {
	case t == DenSite:
		return denSquare
	case t == FruitTree:
		return Square{Terrain: t, Worth: One, Look: ripe}
	case w.rules.menu.growing[t] != nil:
		return Square{Terrain: t, Worth: One, Look: uint8(w.landRandom.Bits())}
	}
	return Square{Terrain: t}
}

func (valley) shapeSky(w *World) { w.sky.followSeasons(w.now, w.settings.Valley.SeasonSteps) }

// changeLand, when the season turns, freezes or thaws the river and strips or loads the apple trees.
func (v valley) changeLand(w *World) {
	if w.now%Time(w.settings.Valley.SeasonSteps) != 0 {
		return
	}
	for p := range w.grid.Points {
		switch t := w.grid.square(p).Terrain; {
		case t == WaterSource && w.Landform(p) == River:
			w.grid.set(p, v.square(w, Ice))
		case t == Ice:
			w.grid.set(p, v.square(w, WaterSource))
		case t == FruitTree:
			w.grid.set(p, v.square(w, BareTree))
		case t == BareTree:
			w.grid.set(p, v.square(w, FruitTree))
		}
	}
}

func (valley) palette(*Settings, *Stream) palette { return everyColour }
