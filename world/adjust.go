package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
)

// Adjust gives a living world another's animals, weather, damage, regrowth and
// life cycle, and dries up or revives its water and food. All that laid out its
// map stays as it was. Nothing changes if the settings are those that it has.
func (w *World) Adjust(to Settings) {
	s, before := &w.settings, w.rules
	to.Dangers.Hazards, to.Dangers.Toxins = s.Dangers.Hazards, s.Dangers.Toxins
	s.Dangers, s.Life, s.Resources.Prey, s.Resources.Regrowth = to.Dangers, to.Life, to.Resources.Prey, to.Resources.Regrowth
	w.rules = newRules(s, w.habitat, w.society)
	w.readSky()
	for species, herd := range w.rules.species {
		if herd.first != before.species[species].first {
			w.restock(Species(species), int((herd.first+One/2)/One))
		}
	}
	var drying [terrainCount]Fixed
	drying[WaterSource] = unwanted(to.Resources.Water, s.Resources.Water)
	drying[FruitTree] = unwanted(to.Resources.Fruit, s.Resources.Fruit)
	drying[CerealPatch] = unwanted(to.Resources.Cereal, s.Resources.Cereal)
	for cell := range w.grid.squares {
		if q := &w.grid.squares[cell]; w.rules.menu.growing[q.Terrain] != nil {
			// A square's turn to dry is fixed, so a worse drought takes the same ones and more.
			turn := rng.New(w.seed, dryingStream+uint64(cell))
			w.adjustSource(q, turn.Chance(drying[q.Terrain]), before.menu.regrowth[q.Terrain])
		}
	}
}

const dryingStream = 1 << 32

// unwanted is the share of what was laid out that is not wanted.
func unwanted(wanted, laidOut float64) Fixed {
	if wanted >= laidOut {
		return 0
	}
	return fixed.From(1 - wanted/laidOut)
}

// restock brings the number of a species to that wanted.
func (w *World) restock(species Species, wanted int) {
	for slot := len(w.animals) - 1; slot >= 0 && w.animalCounts[species] > wanted; slot-- {
		if w.animals[slot].Species == species {
			w.dropAnimal(slot)
		}
	}
	for w.animalCounts[species] < wanted {
		w.spawn(species, w.grid.Anywhere(&w.animalRandom), anyDirection(&w.animalRandom))
	}
}

// A dry source is one that will not have grown back for this many steps. Each Adjust renews that.
const drySteps = 1 << 31

// adjustSource keeps what a square holds, though it now grows back at another rate. One that was dry starts from empty.
func (w *World) adjustSource(q *Square, dry bool, oldRate Fixed) {
	rate, left := w.rules.menu.regrowth[q.Terrain], q.Regrown-w.now
	switch {
	case rate == 0:
	case dry:
		q.Regrown = w.now + drySteps
	case left > drySteps/2:
		q.Regrown = w.now + Time(q.Worth/rate)
	case left > 0:
		q.Regrown = w.now + left*Time(oldRate)/Time(rate)
	}
}
