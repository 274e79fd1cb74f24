package world

import "savannah/world/internal/fixed"

// metabolise pays for a step's action in food, water, energy, heat and dirt.
func (b *body) metabolise(w *World) {
	r, at := &w.rules, w.grid.Cell(b.At)
	effort, terrain := &r.efforts[b.Action], w.grid.squares[at].Terrain
	used := &effort.burn
	if r.burn != One || b.Anatomy.Burn != One {
		scaled, burn := effort.burn, r.burn.Times(b.Anatomy.Burn)
		for i := range scaled {
			scaled[i] = scaled[i].Times(burn)
		}
		used = &scaled
	}
	s := &b.Stores
	left := func(i int) Fixed { return fixed.Clamp(s[r.pooled[i]]-used[r.pooled[i]], 0, r.fullest) }
	s[0], s[1], s[2], s[3] = left(0), left(1), left(2), left(3)

	tiring := used[carbohydrateStore].Times(r.tiring)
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
