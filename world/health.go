package world

// burdens are what holds a body's health down, by cause.
type burdens [ByDirt + 1]Fixed

// shortfall is the thesis's squared decrement for a level under 0.25.
func shortfall(level Fixed) Fixed {
	gap := max(0, lowLevel-level) * (One / lowLevel)
	return gap.times(gap)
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

// heal sets health to the lesser of what the body's burdens allow and what it
// can recover in a step.
func (b *body) heal(recovery Fixed) {
	load, ceiling := b.burdens(), Fixed(One)
	for _, burden := range &load {
		ceiling -= burden
	}
	change := min(ceiling-b.Health, recovery)
	cause := ByRecovery
	switch {
	case change >= 0:
	case b.struck != Alive:
		cause = b.struck
	case ceiling <= 0:
		cause = load.heaviest()
	case b.trace != nil:
		cause = b.trace.grownMost(load)
	}
	if b.trace != nil {
		b.trace.burdens = load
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

// blow is a misfortune: damage that heals, and injury that does not.
type blow struct {
	cause          Cause
	damage, injury []outcome
}

// strike deals a blow, which falls harder on a small body.
func (w *World) strike(b *body, blow *blow) {
	force := w.rules.damage.times(2*One - b.Size)
	damage, injury := b.Random.draw(blow.damage).times(force), b.Random.draw(blow.injury).times(force)
	w.suffer(b, blow, force, damage, injury)
	if injury > 0 {
		b.Injury, b.struck = min(One, b.Injury+injury), blow.cause
	}
	b.feel(Hurt, max(damage, injury).level())
	b.changeHealth(-damage, blow.cause)
}

// escape is the chance that a body gets away from an attacker in its square.
func (w *World) escape(b *Body) Fixed {
	cover := share(w.grid.square(b.At).Vegetation).times(coverEscape)
	return w.rules.efforts[b.Action].escape.toward(One, cover)
}

// jostle is an attack by something that is not a hunter.
func (w *World) jostle(b *body, blow *blow) {
	escape := w.escape(&b.Body)
	if w.tempt(&b.Body, blow, (One - escape).times(One-clumsiness), !b.Random.chance(escape) && !b.Random.chance(clumsiness)) {
		w.strike(b, blow)
	}
}

// safe reports whether nothing can reach the body.
func (w *World) safe(b *Body) bool { return b.Held || w.grid.square(b.At).Terrain == DenSite }

// endure ends a body's step: collisions, poison, age and healing.
func (w *World) endure(b *body) {
	if w.grid.marks[w.grid.cell(b.At)]&markBystander != 0 && !w.safe(&b.Body) {
		w.jostle(b, &bystanderBlow)
	}
	b.Age++
	b.sicken()
	recovery := w.rules.efforts[b.Action].recovery
	if w.rules.lone {
		w.takeStock(b)
		b.Wear = pick(w.valley == nil, wearAt(b.Age), 0)
	} else {
		w.develop(b)
		if b.Physiology.Senescent {
			recovery = recovery.times(senescentHealing)
		}
	}
	if w.valley != nil {
		b.strain(recovery)
	} else {
		b.heal(recovery)
	}
	if b.Physiology.Dying {
		b.changeHealth(-One, ByChemistry)
	}
	if b.Age >= LifeSteps {
		b.changeHealth(-One, ByOldAge)
	}
	b.struck = Alive
}
