package world

// loneLife is the thesis's society: one adult, one den, and animals that cross the map.
type loneLife struct{}

func (loneLife) adjust(r *rules, s *Settings) {
	r.densAcross = 1
	r.herds[PassingMate] = newHerd(s, &mateGait, nil, firstMates, dailyMates, s.Resources.Mates)
	for i := range r.herds {
		// Arrivals go by the map's side, not its area.
		r.herds[i].daily = r.herds[i].daily * LoneSize / int64(s.Side())
	}
}

func (loneLife) abundance(land *Stream) Fixed {
	return land.within(span{One - countSpread, One + countSpread})
}

func (loneLife) age(w *World, b *body) Fixed {
	w.habitat.rateNeeds(b)
	b.Wear = wearAt(b.Age).times(w.rules.ageing)
	return One
}

// bringIn starts an animal on one edge, heading across the map.
func (loneLife) bringIn(w *World, species Species) {
	inward, along, last := Direction(2*w.wild.below(4)), w.wild.below(w.grid.size), w.grid.size-1
	at := [4]Point{{along, last}, {0, along}, {along, 0}, {last, along}}[inward/2]
	heading := inward
	if slant := inward.Turn(w.wild.between(-1, 1)); w.grid.contains(at.plus(slant.Offset().times(last / 2))) {
		heading = slant
	}
	w.release(species, at, heading)
}

// atEdge lets an animal leave only if it has crossed the map.
func (loneLife) atEdge(g *grid, a *animal, d Direction) {
	if !g.contains(a.At.Step(a.Heading)) {
		a.to = a.At.Step(d)
	}
}

func (loneLife) regroup(*World) {}
