package world

import (
	"cmp"

	"savannah/world/internal/fixed"
)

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
	return b.Action == Pounce && w.rules.ecology.attack(w, b)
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
		b.poison(Dose{Damage: fixed.FromLevel(s.Toxin)}, shortestLatency, longestLatency)
	}
	b.eatColoured(w, f, got, w.FoodColour(b.At))
	return true
}

// eatItem eats loose food, even out of the hand.
func (b *body) eatItem(w *World, f *food, slot int) bool {
	got := min(w.items[slot].Worth, b.bite(f))
	if w.items[slot].Killer == b.ID {
		f = &ownKill
	}
	b.eatColoured(w, f, got, w.items[slot].Colour)
	if w.items[slot].Worth -= got; w.items[slot].Worth == 0 {
		w.dropItem(slot)
	}
	return true
}

// eatColoured swallows food, unless its colour is poisonous: that is tasted, gives
// nothing, and sickens later.
func (b *body) eatColoured(w *World, f *food, amount Fixed, c Colour) {
	if !w.Poisonous(c) {
		b.swallow(f, amount)
		return
	}
	b.taste(f, amount)
	b.poison(Dose{Damage: w.palette.harm, ByColour: true}, soonestSickness, latestSickness)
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
func (b *body) bite(f *food) Fixed {
	most := f.bite.Times(b.mass()).Times(b.Anatomy.Bite)
	if f.torn {
		most = most.Times(b.physique.teeth)
	}
	if h := f.helping; h.stopsFull {
		room := max(0, highLevel-b.Stores[carbohydrateStore]).Over(f.yield[carbohydrateStore])
		filling := h.gain.Times(b.physique.yields[f.source]).Over(b.mass().Times(h.unit))
		if most.Times(filling) > room {
			return max(1, room.Over(filling))
		}
	}
	return most
}

// taste lets a body feel that it takes an amount of a food, and returns the units of food and water in it.
func (b *body) taste(f *food, amount Fixed) (solid, liquid Fixed) {
	h := f.helping
	units := amount.Over(b.mass().Times(h.unit))
	solid, liquid = units.Times(f.solid), units.Times(f.liquid)
	if f.solid > 0 {
		b.feel(Ate, max(h.faintest, solid.Over(h.fullMeal).Level()))
	}
	b.feel(Drank, liquid.Over(h.fullDrink).Level())
	return solid, liquid
}

// swallow adds an amount of a food to the stores, and loses what is too much.
func (b *body) swallow(f *food, amount Fixed) {
	h := f.helping
	solid, liquid := b.taste(f, amount)
	digestion := fixed.FromLevel(b.Physiology.Digestion).Times(b.physique.yields[f.source])
	b.feel(Nourished, solid.Times(digestion).Over(cmp.Or(h.richMeal, h.fullMeal)).Level())
	digested, surfeit := solid.Times(h.gain).Times(digestion), Fixed(0)
	b.Meals[f.source] += min(digested.Times(b.mass()), mostMeals-b.Meals[f.source])
	b.Stores[waterStore] += liquid.Times(h.gain)
	for i, yield := range f.yield {
		if b.Stores[i] += digested.Times(yield); b.Stores[i] > highLevel {
			b.Stores[i], surfeit = highLevel, h.surfeit
		}
	}
	b.feel(Sickened, surfeit.Level())
	b.changeHealth(-surfeit, ByVomiting)
}
