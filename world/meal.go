package world

import "savannah/world/internal/fixed"

// eat takes the first food that a body's action finds in its square, and
// reports whether it got any.
func (b *body) eat(w *World) bool {
	at := w.grid.Cell(b.At)
	for _, f := range w.rules.menu.byAction[b.Action] {
		if f.needsStone && !b.Laden {
			continue
		}
		if s := &w.grid.squares[at]; f.growsOn != Grass && s.Terrain == f.growsOn {
			return b.eatFromSquare(w, f, s)
		}
		if slot := w.itemIndex.Lowest(at, f.item); slot >= 0 {
			return b.eatItem(w, f, slot)
		}
		if slot := w.animalIndex.Lowest(at, f.animal); slot >= 0 {
			return b.pounce(w, f, slot)
		}
	}
	return false
}

// eatFromSquare eats or drinks what grows in the body's square.
func (b *body) eatFromSquare(w *World, f *food, s *Square) bool {
	if f.needsStone && b.Random.Chance(stoneSlips) {
		b.layStone(w)
	}
	got := w.take(s, b.bite(f))
	b.Map.NoteMeal(b.Age, w.holds(s) < poorestHelping)
	if got == 0 {
		return false
	}
	if s.Toxin != 0 {
		b.poison(fixed.FromLevel(s.Toxin))
	}
	b.swallow(f, got)
	return true
}

// eatItem eats loose food, even out of the hand.
func (b *body) eatItem(w *World, f *food, slot int) bool {
	got := min(w.items[slot].Worth, b.bite(f))
	b.swallow(f, got)
	if w.items[slot].Worth -= got; w.items[slot].Worth == 0 {
		w.dropItem(slot)
	}
	return true
}

// pounce tries for an animal; a miss startles it.
func (b *body) pounce(w *World, f *food, slot int) bool {
	if !b.Random.Chance(pounceSuccess) {
		w.animals[slot].Due = w.now
		return false
	}
	b.swallow(f, w.animals[slot].Worth)
	w.dropAnimal(slot)
	return true
}

// bite is the most of a food that the body takes in a step.
func (b *body) bite(f *food) Fixed { return f.bite.Times(b.Size).Times(b.Anatomy.Bite) }

// swallow adds an amount of a food to the stores, and loses what is too much.
func (b *body) swallow(f *food, amount Fixed) {
	h := f.helping
	units := amount.Over(b.Size.Times(h.unit))
	solid, liquid := units.Times(f.solid), units.Times(f.liquid)
	if f.solid > 0 {
		b.feel(Ate, max(h.faintest, solid.Over(h.fullMeal).Level()))
	}
	b.feel(Drank, liquid.Over(h.fullDrink).Level())
	digestion := fixed.FromLevel(b.Physiology.Digestion)
	b.feel(Nourished, solid.Times(digestion).Over(h.fullMeal).Level())
	digested, surfeit := solid.Times(h.gain).Times(digestion), Fixed(0)
	b.Stores[waterStore] += liquid.Times(h.gain)
	for i, yield := range f.yield {
		if b.Stores[i] += digested.Times(yield); b.Stores[i] > highLevel {
			b.Stores[i], surfeit = highLevel, h.surfeit
		}
	}
	b.feel(Sickened, surfeit.Level())
	b.changeHealth(-surfeit, ByVomiting)
}
