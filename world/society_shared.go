package world

// sharedLife is the society of a population that grows, breeds and dies, among
// many dens and animals that stay on the map. Its figures are in shared.go.
type sharedLife struct{}

func (sharedLife) adjust(r *rules, s *Settings) {
	r.densAcross = max(1, (s.Side()+s.DenSpacing/2)/s.DenSpacing)
	r.herds[BystanderAnimal].flocks = true
	if s.Life.Tended {
		r.tending, r.capacity = tendedRegrowth, s.capacity()
	}
}

// abundance is the mean itself, so that every seed feeds the population asked for.
func (sharedLife) abundance(*Stream) Fixed { return One }

func (sharedLife) age(w *World, b *body) Fixed {
	b.develop(&w.rules)
	return pick[Fixed](b.Physiology.Senescent, senescentHealing, One)
}

// bringIn replaces only the animals that were eaten, anywhere, so that the
// middle of a large map is as well stocked as its rim.
func (sharedLife) bringIn(w *World, species Species) {
	if int64(w.census[species]+1)*One <= w.rules.herds[species].first {
		w.release(species, w.grid.anywhere(&w.wild), anyDirection(&w.wild))
	}
}

// atEdge turns an animal back.
func (sharedLife) atEdge(_ *grid, a *animal, d Direction) { a.turn = d.Turn(a.Random.between(3, 5)) }
