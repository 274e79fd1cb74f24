package world

// burdens are what holds a body's health down, by cause.
type burdens [ByDirt + 1]Fixed

// shortfall is the thesis's squared decrement for a level under 0.25.
func shortfall(level Fixed) Fixed {
	gap := max(0, lowLevel-level) * (One / lowLevel)
	return gap.Times(gap)
}

func (b *Body) burdens() burdens {
	return burdens{
		ByOldAge:     b.Wear,
		ByInjury:     b.Injury,
		ByStarvation: shortfall(b.Stores[0]) + shortfall(b.Stores[1]) + shortfall(b.Stores[2]),
		ByThirst:     shortfall(b.Stores[waterStore]),
		ByCold:       shortfall(b.Temperature),
		ByHeat:       shortfall(One - b.Temperature),
		ByDirt:       (One - b.Cleanliness) / 2,
	}
}

func (l *burdens) heaviest() Cause {
	worst := ByOldAge
	for cause, burden := range l {
		if burden > l[worst] {
			worst = Cause(cause)
		}
	}
	return worst
}

// wearAt is what age takes from health in the thesis.
func wearAt(age int) Fixed { return Fixed(max(0, age-primeSteps)) * (One / (LifeSteps - primeSteps)) }

// sumOfBurdens is the thesis's rule, in which the burdens add up. It also finds
// what to blame if health falls.
func (b *body) sumOfBurdens() (sum Fixed, blame Cause) {
	load := b.burdens()
	for _, burden := range &load {
		sum += burden
	}
	switch {
	case b.struck != Alive:
		blame = b.struck
	case sum >= One:
		blame = load.heaviest()
	case b.trace != nil:
		blame = b.trace.grownMost(load)
	}
	if b.trace != nil {
		b.trace.burdens = load
	}
	return sum, blame
}

// heal sets health to the lesser of what a burden allows and what the body can
// recover in a step.
func (b *body) heal(recovery, burden Fixed, cause Cause) {
	change := min(One-burden-b.Health, recovery)
	if change >= 0 {
		cause = ByRecovery
	}
	b.changeHealth(change, cause)
}

// changeHealth is the only way that health changes, and so the only way to die.
func (b *body) changeHealth(change Fixed, cause Cause) {
	if b.death != Alive || change == 0 {
		return
	}
	change = max(change, -b.Health)
	if b.Health += change; b.Health == 0 {
		b.death = cause
	}
	if b.trace != nil {
		b.trace.changes = append(b.trace.changes, HealthChange{cause, change})
	}
}

// endure ends a body's step: collisions, poison, age and healing.
func (b *body) endure(w *World) {
	if w.grid.Marks[w.grid.Cell(b.At)]&markBystander != 0 && !b.safe(w) {
		b.attackBy(w, &bystanderBlow)
	}
	b.Age++
	b.feelPoison()
	recovery := w.rules.efforts[b.Action].recovery.Times(w.society.age(w, b))
	burden, blame := w.habitat.burden(b)
	b.heal(recovery, burden, blame)
	if b.Physiology.Dying {
		b.changeHealth(-One, ByChemistry)
	}
	if b.wornAge() >= LifeSteps {
		b.changeHealth(-One, ByOldAge)
	}
	b.struck = Alive
}
