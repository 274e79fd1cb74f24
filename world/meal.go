package world

// fare is a kind of food or drink.
type fare struct {
	bite     Fixed  // the most that one step takes
	yield    Stores // from each unit
	regrowth Fixed  // in a step
	toxic    Fixed  // share of sources
	toxin    Fixed  // the most that one costs
}

// Dose is poison that has yet to take effect.
type Dose struct {
	Due    int   `msgpack:"Due"` // the body's age then
	Damage Fixed `msgpack:"Damage"`
	Source Point `msgpack:"Source"`
}

// graze eats or drinks from the body's own square.
func (w *World) graze(b *body, t Terrain) bool {
	s, fare := w.grid.square(b.At), terrains[t].fare
	if s.Terrain != t {
		return false
	}
	got := w.take(s, fare.bite.times(b.Size))
	b.Map.consumed(b.Age, w.holds(s) < poorestHelping)
	if got == 0 {
		return false
	}
	if s.Toxin != 0 {
		b.poison(share(s.Toxin))
	}
	b.swallow(fare, got)
	return true
}

// swallow adds a helping to the stores, and vomits what is too much.
func (b *body) swallow(fare *fare, amount Fixed) {
	amount = amount.over(b.Size)
	if fare == &waterFare {
		b.feel(Drank, amount.over(fare.bite).level())
	} else {
		b.feel(Ate, max(1, amount.over(fruitFare.bite).level()))
		amount = amount.times(share(b.Physiology.Digestion))
	}
	surfeit := false
	for i, yield := range fare.yield {
		if b.Stores[i] += amount.times(yield); b.Stores[i] > highLevel {
			b.Stores[i], surfeit = highLevel, true
		}
	}
	if surfeit {
		b.feel(Sickened, Fixed(vomitDamage).level())
		b.changeHealth(-vomitDamage, ByVomiting)
	}
}

// poison starts a dose, unless this source has one on its way already: the
// thesis's damage is for a meal, not for each mouthful.
func (b *body) poison(damage Fixed) {
	spare := &b.Doses[0]
	for i := range b.Doses {
		switch dose := &b.Doses[i]; {
		case dose.Damage == 0:
			spare = dose
		case dose.Source == b.At:
			return
		}
	}
	*spare = Dose{b.Age + b.Random.between(shortestLatency, longestLatency), min(One, spare.Damage+damage), b.At}
}

// sicken lets the doses that are due take effect.
func (b *body) sicken() {
	for i := range b.Doses {
		if dose := &b.Doses[i]; dose.Damage != 0 && dose.Due <= b.Age {
			b.feel(Sickened, dose.Damage.level())
			b.changeHealth(-dose.Damage, ByPoison)
			b.Map.suspect(b.Age, dose.Damage)
			*dose = Dose{}
		}
	}
}

// pounce tries for the prey in the body's square; a miss startles it.
func (w *World) pounce(b *body) bool {
	slot := w.animalRoster.lowest(w.grid.cell(b.At), markPrey)
	if slot < 0 {
		return false
	}
	if !b.Random.chance(pounceSuccess) {
		w.animals[slot].Due = w.now
		return false
	}
	b.swallow(&preyFare, w.animals[slot].Worth)
	w.dropAnimal(slot)
	return true
}
