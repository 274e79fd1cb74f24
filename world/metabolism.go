package world

import "savannah/world/internal/fixed"

// metabolise pays for a step's action in food, water, energy, heat and dirt.
func (b *body) metabolise(w *World) {
	r, at := &w.rules, w.grid.Cell(b.At)
	effort, terrain, before := &r.efforts[b.Action], w.grid.squares[at].Terrain, b.Stores
	burn := r.burn.Times(b.Anatomy.Burn)
	for i, store := range r.pooled {
		b.Stores[i] = fixed.Clamp(before[store]-effort.burn[store].Times(burn), 0, r.fullest)
	}

	tiring := effort.burn[carbohydrateStore].Times(burn).Times(r.tiring)
	switch {
	case terrain == DenSite && (b.Action == Sleep || b.Action == Rest):
		tiring = -r.denRest
	case landforms[w.grid.landforms[at]].steep && b.At != b.From:
		tiring *= climbing
	}
	b.Fatigue = fixed.Clamp(b.Fatigue+tiring, 0, One)

	surroundings := One/2 + w.air(at).Times(One-terrains[terrain].insulation) + effort.heat
	b.Temperature = fixed.Clamp(b.Temperature.Toward(fixed.Clamp(surroundings, r.feltRange.Low, r.feltRange.High), r.warming), 0, One)
	if b.Action != Clean {
		b.Cleanliness = max(0, b.Cleanliness-r.soiling)
	}
}
