package world

import "testing"

func lifeOf(a arena, action Action, each func()) Life {
	for {
		each()
		if life, over := Ended(a.do(action)); over {
			return life
		}
	}
}

func TestCausesOfDeath(t *testing.T) {
	for want, neglect := range map[Cause]func(arena){
		ByOldAge:     func(arena) {},
		ByThirst:     func(a arena) { a.Stores[waterStore] = 0 },
		ByStarvation: func(a arena) { a.Stores[2] = 0 },
		ByInjury:     func(a arena) { a.Injury = 0.9 * One },
		ByChemistry:  func(a arena) { a.puppet().physiology.Dying = true },
		ByHeat:       func(a arena) { a.sky.air, a.Stores[0] = One, 0.2*One },
		ByCold:       func(a arena) { a.sky.air, a.Stores[0] = -One, 0.2*One },
	} {
		a := newArena(1)
		life := lifeOf(a, Sleep, func() { a.fill(); neglect(a) })
		expect(t, life.Cause == want && life.Steps <= LifeSteps, want.String(), life)
		expect(t, want != ByOldAge || life.Steps > LifeSteps-5, "a cared-for body lives ten days", life)
	}
}

func TestADirtyAnimalDiesAtSevenAndAHalfDays(t *testing.T) {
	a := newArena(1)
	life := lifeOf(a, Sleep, func() { a.Stores = NewBody(Male, 0).Stores })
	expect(t, life.Steps == 7.5*DaySteps, "the thesis's figure", life)
}

func TestVomiting(t *testing.T) {
	a := newArena(1)
	a.put(Water, middle)
	a.Stores[waterStore] = 0.74 * One
	a.do(Drink)
	expect(t, a.Stores[waterStore] == highLevel && a.Health < 0.995*One && a.sense(Sickened) > 0, "back to 0.75, at a cost", a.Health)
}

func TestPoisonComesLateAndIsRemembered(t *testing.T) {
	for seed := range uint64(20) {
		a := newArena(seed)
		a.put(Fruit, middle.Step(0))
		a.grid.square(middle.Step(0)).Toxin = Fixed(0.4 * One).Level()
		a.do(Move)
		a.Trace(a.ID)
		a.do(EatFruit)
		a.do(EatFruit)
		var lost Fixed
		for range longestLatency {
			a.fill()
			a.do(Rest)
			for _, change := range a.HealthChanges() {
				if change.Cause == ByPoison {
					lost -= change.Amount
				}
			}
		}
		near(t, "damage from one toxic meal", lost.Float(), 0.4, 0.001)
		expect(t, a.Map.Memories[0].Suspicion > 0, "the tree is suspected", seed)
	}
}

func TestShelterAndExertionSetTemperature(t *testing.T) {
	settled := func(air Fixed, action Action, shelter ...Field) Fixed {
		a := newArena(1)
		for _, thing := range shelter {
			a.put(thing, middle)
		}
		a.sky.air, a.Action = air, action
		for range 200 {
			a.metabolise(a.World)
		}
		return a.Temperature
	}
	for _, shelter := range []Field{Shade, Fruit, Cover, Den} {
		expect(t, settled(0.3*One, Drink, shelter) < settled(0.3*One, Drink), "cooler in the heat", shelter)
		expect(t, settled(-0.3*One, Drink, shelter) > settled(-0.3*One, Drink), "warmer in the cold", shelter)
	}
	expect(t, settled(0, Rest) < settled(0, Drink) && settled(0, Drink) < settled(0, MoveFast), "exertion warms")
}

func TestHealthChangesAddUp(t *testing.T) {
	causes := map[Cause]bool{}
	for seed := range uint64(40) {
		w, id, err := NewLone(Standard(), seed, forager{})
		check(t, err)
		w.Trace(id)
		for health := Fixed(One); health > 0; {
			life, over := Ended(w.Step())
			changes := w.HealthChanges()
			for _, change := range changes {
				health += change.Amount
				causes[change.Cause] = true
			}
			if b, _ := w.Body(id); b.Health != health || over && changes[len(changes)-1].Cause != life.Cause {
				t.Fatalf("seed %d: health is %d but the changes give %d; last %v", seed, b.Health, health, changes)
			}
			if over && life != unbrokenLife(seed) {
				t.Fatalf("seed %d: tracing changed the life", seed)
			}
		}
	}
	expect(t, len(causes) > 6 && !causes[Alive], "many causes, all named", causes)
}
