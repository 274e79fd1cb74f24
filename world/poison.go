package world

// Dose is poison that has yet to take effect.
type Dose struct {
	Due      int   `msgpack:"Due"` // the body's age then
	Damage   Fixed `msgpack:"Damage"`
	Source   Point `msgpack:"Source"`
	ByColour bool  `msgpack:"ByColour"` // of a berry: it purges, and the map suspects nothing, which leaves the learning to the mind
}

// poison starts a dose, unless this source has one on its way already: the
// thesis's damage is for a meal, not for each mouthful.
func (b *body) poison(next Dose, soonest, latest int) {
	spare := &b.Doses[0]
	for i := range b.Doses {
		switch dose := &b.Doses[i]; {
		case dose.Damage == 0:
			spare = dose
		case dose.Source == b.At:
			return
		}
	}
	next.Due, next.Damage, next.Source = b.Age+b.Random.Between(soonest, latest), min(One, spare.Damage+next.Damage), b.At
	*spare = next
}

// feelPoison lets the doses that are due take effect.
func (b *body) feelPoison() {
	for i := range b.Doses {
		if dose := &b.Doses[i]; dose.Damage != 0 && dose.Due <= b.Age {
			b.feel(Sickened, dose.Damage.Level())
			b.changeHealth(-dose.Damage, ByPoison)
			if dose.ByColour {
				b.purge(dose.Damage.Times(berryPurge))
			} else {
				b.Map.Suspect(b.Age, dose.Damage, longestLatency)
			}
			*dose = Dose{}
		}
	}
}

// purge brings up some of each store of food.
func (b *body) purge(amount Fixed) {
	for i := range b.Stores[:waterStore] {
		b.Stores[i] = max(0, b.Stores[i]-amount)
	}
}
