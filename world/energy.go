package world

import "savannah/world/internal/fixed"

// On the plains food is conserved. A body holds what is in its stores and what its
// flesh cost to grow, an egg holds what its mother paid, and a carcass is less than its body.

const (
	// mostEnergy is more than any body or egg holds at the usual costs, and is what a carcass of Worth 1 holds.
	mostEnergy = 8

	edibleShare   = 0.6 * One // of a body, as carrion
	carrionSteps  = 3 * DaySteps / 2
	newbornStores = 0.5 * One

	// No repair holds off age here. Short lives make quick generations, and put much of the food into flesh.
	plainsPrime, plainsLife = 7 * DaySteps / 2, 11 * DaySteps / 2
)

// foodIn is the food in all three stores that goes with a cost, which counts only carbohydrate.
func foodIn(cost Fixed) Fixed {
	return cost.Times((meanBurn[0] + meanBurn[1] + meanBurn[2]).Over(meanBurn[carbohydrateStore]))
}

// energy is all the food that a body holds, less any egg. The smallest body's flesh
// counts for nothing, since even the poorest egg gives that much.
func (b *body) energy(r *rules) Fixed {
	return b.mass().Times(b.Stores[0]+b.Stores[1]+b.Stores[2]) + (b.Size - smallestBody).Times(b.physique.bulk).Times(foodIn(r.growthCost))
}

func (foodWeb) develop(r *rules, b *body) {
	b.awaitMate()
	b.payUpkeep(0)
	b.Wear = max(b.Wear, min(One, Fixed(max(0, b.wornAge()-plainsPrime))*(One/(plainsLife-plainsPrime))))
	// A larger body takes longer to grow, and a larger egg to fill.
	if gain := min(One-b.Size, b.growthDue(r).Over(b.physique.bulk)); gain > 0 && b.pay(gain.Times(b.physique.bulk).Times(r.growthCost)) {
		for i := range b.Stores[:waterStore] { // the same food is spread through more body
			b.Stores[i] = Fixed(int64(b.Stores[i]) * int64(b.Size) / int64(b.Size+gain))
		}
		b.Size += gain
	}
	if egg := &b.Pregnancy; egg.ID != 0 {
		gain := min(b.Size-egg.Provision, r.provisioning.Over(b.physique.egg))
		if cost := gain.Times(r.eggCost).Times(b.physique.bulk).Times(b.physique.egg); gain > 0 && b.pay(cost) {
			egg.Provision, egg.Energy = egg.Provision+gain, min(egg.Energy+foodIn(cost), mostEnergy*One)
		}
	}
}

// hatchling is as large as its egg can pay for. If that is less than the smallest body, it goes hungry instead.
func (foodWeb) hatchling(r *rules, egg *Embryo, mind Mind) Body {
	b, bulk, flesh := NewHatchling(egg.Sex, egg.Provision), buildOf(mind).physique().bulk, foodIn(r.growthCost)
	paid := egg.Energy.Over(bulk) + flesh.Times(smallestBody)
	b.Size = fixed.Clamp(paid.Over(flesh+3*newbornStores), smallestBody, smallestParent)
	level := fixed.Clamp((paid.Over(b.Size)-flesh)/3, 0, newbornStores)
	b.Stores[0], b.Stores[1], b.Stores[2] = level, level, level
	return b
}

// bury leaves a carcass, outside any den, since nothing can be eaten in one.
func (foodWeb) bury(w *World, b *body) {
	at := b.At
	if w.grid.square(at).Terrain == DenSite {
		at = w.grid.Confine(at.Step(b.Heading))
	}
	if worth := min(One, b.energy(&w.rules).Times(edibleShare)/mostEnergy); worth > 0 {
		w.addItem(Item{ID: w.newID(), Kind: Carrion, At: at, Worth: worth, Due: w.now + carrionSteps, Killer: b.killer})
	}
}
