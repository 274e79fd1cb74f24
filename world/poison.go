package world

// Dose is poison that has yet to take effect.
type Dose struct {
	Due    int   `msgpack:"Due"` // the body's age then
	Damage Fixed `msgpack:"Damage"`
	Source Point `msgpack:"Source"`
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
	*spare = Dose{b.Age + b.Random.Between(shortestLatency, longestLatency), min(One, spare.Damage+damage), b.At}
}

// feelPoison lets the doses that are due take effect.
func (b *body) feelPoison() {
	for i := range b.Doses {
		if dose := &b.Doses[i]; dose.Damage != 0 && dose.Due <= b.Age {
			b.feel(Sickened, dose.Damage.Level())
			b.changeHealth(-dose.Damage, ByPoison)
			b.Map.Suspect(b.Age, dose.Damage, longestLatency)
			*dose = Dose{}
		}
	}
}
