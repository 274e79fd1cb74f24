package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// sharedLife is the society of a population that grows, breeds and dies, among
// many dens and animals that stay on the map. Its figures are in shared.go.
type sharedLife struct{}

func (sharedLife) adjust(r *rules, s *Settings) {
	r.densAcross = max(1, (s.Side()+s.DenSpacing/2)/s.DenSpacing)
	r.species[BystanderAnimal].flocks = true
	if s.Life.Tended {
		r.tending, r.capacity = tendedRegrowth, s.capacity()
	}
}

// abundance is the mean itself, so that every seed feeds the population asked for.
func (sharedLife) abundance(*Stream) Fixed { return One }

func (sharedLife) age(w *World, b *body) Fixed {
	w.rules.ecology.develop(&w.rules, b)
	return fixed.Pick[Fixed](b.Physiology.Senescent, senescentHealing, One)
}

// bringIn replaces only the animals that were eaten, anywhere, so that the
// middle of a large map is as well stocked as its rim.
func (sharedLife) bringIn(w *World, species Species) {
	if int64(w.animalCounts[species]+1)*One <= w.rules.species[species].first {
		w.spawn(species, w.grid.Anywhere(&w.animalRandom), anyDirection(&w.animalRandom))
	}
}

// atEdge turns an animal back.
func (sharedLife) atEdge(_ *grid, a *animal, d Direction) { a.turn = d.Turn(a.Random.Between(3, 5)) }

// regroupSteps is how often a shared savannah puts its lists in map order.
const regroupSteps = 64

// regroup sees to the predators, and sorts the bodies and animals by place. Neighbours then take their
// turns together and on the same worker, and find the squares round them
// already in its cache; without it a step slows as the map outgrows the cache.
func (sharedLife) regroup(w *World) {
	if w.now%regroupSteps != 0 {
		return
	}
	w.keepPredators()
	space.SortByPlace(w.animals, &w.animalIndex)
	space.SortByPlace(w.bodies, &w.bodyIndex)
	for slot, b := range w.bodies {
		w.slots[b.ID] = slot
	}
}

func (sharedLife) mating(e ecology) mating { return e.mating() }
