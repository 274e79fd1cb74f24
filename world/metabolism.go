package world

// metabolise pays for a step's action in food, water, energy, heat and dirt.
func (b *body) metabolise(w *World) {
	r, at := &w.rules, w.grid.cell(b.At)
	effort, terrain, before := &r.efforts[b.Action], w.grid.squares[at].Terrain, b.Stores
	burn := r.burn.times(b.Anatomy.Burn)
	for i, store := range r.pooled {
		b.Stores[i] = clamp(before[store]-effort.burn[store].times(burn), 0, r.fullest)
	}

	tiring := effort.burn[carbohydrateStore].times(burn).times(r.tiring)
	switch {
	case terrain == DenSite && (b.Action == Sleep || b.Action == Rest):
		tiring = -r.denRest
	case landforms[w.grid.landforms[at]].steep && b.At != b.From:
		tiring *= climbing
	}
	b.Fatigue = clamp(b.Fatigue+tiring, 0, One)

	surroundings := One/2 + w.air(at).times(One-terrains[terrain].insulation) + effort.heat
	b.Temperature = clamp(b.Temperature.toward(clamp(surroundings, r.feltRange.low, r.feltRange.high), r.warming), 0, One)
	if b.Action != Clean {
		b.Cleanliness = max(0, b.Cleanliness-r.soiling)
	}
}
