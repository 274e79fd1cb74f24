package world

import "savannah/world/internal/fixed"

// loneLife is the thesis's society: one adult, one den, and animals that cross the map.
type loneLife struct{}

func (loneLife) adjust(r *rules, s *Settings) {
	r.densAcross = 1
	r.species[PassingMate] = newSpeciesRules(s, &mateGait, nil, firstMates, dailyMates, s.Resources.Mates)
	for i := range r.species {
		// Arrivals go by the map's side, not its area.
		r.species[i].daily = r.species[i].daily * LoneSize / int64(s.Side())
	}
}

func (loneLife) abundance(land *Stream) Fixed {
	return land.Within(fixed.Range(One-countSpread, One+countSpread))
}

func (loneLife) age(w *World, b *body) Fixed {
	w.habitat.rateNeeds(b)
	b.Wear = wearAt(b.Age).Times(w.rules.ageing)
	return One
}

// bringIn starts an animal on one edge, heading across the map.
func (loneLife) bringIn(w *World, species Species) {
	inward, along, last := Direction(2*w.animalRandom.Below(4)), w.animalRandom.Below(w.grid.Size), w.grid.Size-1
	at := [4]Point{{X: along, Y: last}, {X: 0, Y: along}, {X: along, Y: 0}, {X: last, Y: along}}[inward/2]
	heading := inward
	if slant := inward.Turn(w.animalRandom.Between(-1, 1)); w.grid.Contains(at.Plus(slant.Offset().Times(last / 2))) {
		heading = slant
	}
	w.spawn(species, at, heading)
}

// atEdge lets an animal leave only if it has crossed the map.
func (loneLife) atEdge(g *grid, a *animal, d Direction) {
	if !g.Contains(a.At.Step(a.Heading)) {
		a.to = a.At.Step(d)
	}
}

func (loneLife) regroup(*World) {}

func (loneLife) mating(ecology) mating { return passingMates{} }
