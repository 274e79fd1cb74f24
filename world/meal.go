package world

// eat takes the first food that a body's action finds in its square, and
// reports whether it got any.
func (b *body) eat(w *World) bool {
	at := w.grid.cell(b.At)
	for _, f := range w.rules.menu.byAction[b.Action] {
		if f.needsStone && !b.Laden {
			continue
		}
		if s := &w.grid.squares[at]; f.growsOn != Grass && s.Terrain == f.growsOn {
			return b.graze(w, f, s)
		}
		if slot := w.itemRoster.lowest(at, f.item); slot >= 0 {
			return b.nibble(w, f, slot)
		}
		if slot := w.animalRoster.lowest(at, f.animal); slot >= 0 {
			return b.pounce(w, f, slot)
		}
	}
	return false
}

// graze eats or drinks what grows in the body's square.
func (b *body) graze(w *World, f *food, s *Square) bool {
	if f.needsStone && b.Random.chance(stoneSlips) {
		b.layStone(w)
	}
	got := w.take(s, b.bite(f))
	b.Map.consumed(b.Age, w.holds(s) < poorestHelping)
	if got == 0 {
		return false
	}
	if s.Toxin != 0 {
		b.poison(share(s.Toxin))
	}
	b.swallow(f, got)
	return true
}

// nibble eats loose food, even out of the hand.
func (b *body) nibble(w *World, f *food, slot int) bool {
	got := min(w.items[slot].Worth, b.bite(f))
	b.swallow(f, got)
	if w.items[slot].Worth -= got; w.items[slot].Worth == 0 {
		w.dropItem(slot)
	}
	return true
}

// pounce tries for an animal; a miss startles it.
func (b *body) pounce(w *World, f *food, slot int) bool {
	if !b.Random.chance(pounceSuccess) {
		w.animals[slot].Due = w.now
		return false
	}
	b.swallow(f, w.animals[slot].Worth)
	w.dropAnimal(slot)
	return true
}

// bite is the most of a food that the body takes in a step.
func (b *body) bite(f *food) Fixed { return f.bite.times(b.Size).times(b.Anatomy.Bite) }

// swallow adds an amount of a food to the stores, and loses what is too much.
func (b *body) swallow(f *food, amount Fixed) {
	h := f.helping
	units := amount.over(b.Size.times(h.unit))
	solid, liquid := units.times(f.solid), units.times(f.liquid)
	if f.solid > 0 {
		b.feel(Ate, max(h.faintest, solid.over(h.fullMeal).level()))
	}
	b.feel(Drank, liquid.over(h.fullDrink).level())
	digested, surfeit := solid.times(h.gain).times(share(b.Physiology.Digestion)), Fixed(0)
	b.Stores[waterStore] += liquid.times(h.gain)
	for i, yield := range f.yield {
		if b.Stores[i] += digested.times(yield); b.Stores[i] > highLevel {
			b.Stores[i], surfeit = highLevel, h.surfeit
		}
	}
	b.feel(Sickened, surfeit.level())
	b.changeHealth(-surfeit, ByVomiting)
}
