package brain

import "savannah/internal/cache"

// FetchDuringTick has the next tick ask for some memory, a little with each lobe's
// turn, so that the processor never has more on order than it can wait for.
func (b *Brain) FetchDuringTick(spans []cache.Span) { b.ahead = spans }

// fetchBefore asks for as much as can arrive during a turn.
func (b *Brain) fetchBefore(turn turnKind) {
	n := min(len(b.ahead), 2)
	if turn == onlyFires {
		n = 1
	}
	cache.Fetch(b.ahead[:n])
	b.ahead = b.ahead[n:]
}

// Footprint lists the memory that a tick uses, so that it can be fetched ahead in a crowd.
func (b *Brain) Footprint(f *cache.Footprint) {
	f.Add(cache.OfOne(b), cache.Of(b.order), cache.Of(b.active), cache.Of(b.lobes), cache.Of(b.classes), cache.Of(b.perception.copies))
	for _, cells := range [...][]uint8{b.outputs, b.states} {
		for i := range b.lobes {
			f.Add(cache.Of(cells[b.lobes[i].first:][:b.cellsInUse(i)]))
		}
	}
	for i := range b.tracts {
		b.tracts[i].footprint(f)
	}
	for i := range b.tracts {
		f.Add(cache.Of(b.tracts[i].concepts))
	}
	for i := range b.classes {
		c := &b.classes[i]
		if f.Add(cache.Of(c.memory[:strengthColumn*c.size])); c.looseCells > 0 && c.migration == migrateSingly {
			f.Add(cache.Of(c.strength()))
		}
		if c.susceptible {
			f.Add(cache.Of(c.susceptibility()))
		}
	}
	for i := range b.lobes {
		f.Add(cache.Of(b.lobes[i].links[:b.lobes[i].weighted]))
	}
}

// footprint leaves out the room for episodes and totals that a tract is not using.
func (t *tract) footprint(f *cache.Footprint) {
	f.Add(cache.OfOne(&t.tractPlan), cache.OfOne(&t.present), cache.Of(t.cuesSeen[:(t.gene.CueCount+7)/8]))
	if t.open > 0 {
		f.Add(cache.OfOne(&t.episodes))
	}
	if t.felt {
		f.Add(cache.Of(t.totals[:t.gene.TargetCount]))
	}
}

// cellsInUse is how many of a lobe's cells most ticks touch: in a lobe of tracts, those
// of the first tract that have migrated.
func (b *Brain) cellsInUse(lobe int) int {
	for i := range b.tracts {
		if t := &b.tracts[i]; int(t.gene.Lobe) == lobe {
			return len(t.concepts)
		}
	}
	return b.lobes[lobe].width()
}
