package world

import "testing"

// couple is a male and a female on neighbouring squares of a shared arena.
func couple(seed uint64) (male, female arena) {
	male = newArena(seed, asShared)
	female = join(male.World, middle.Step(2), Female)
	male.Step()
	return male, female
}

func find(events []Event, kind EventKind) (Event, bool) {
	for _, event := range events {
		if event.Kind == kind {
			return event, true
		}
	}
	return Event{}, false
}

// expecting is a female who has just conceived.
func expecting() arena {
	male, female := couple(1)
	male.do(Court)
	male.do(Mate)
	male.Remove(male.ID)
	return female
}

// hatchling comes from an egg that a mother of some size carries for some steps.
func hatchling(t *testing.T, size Fixed, steps int) Body {
	mother := expecting()
	mother.body.Size, mother.puppet().physiology.Growth = size, 0
	for range steps {
		mother.fill()
		mother.Step()
	}
	mother.puppet().physiology.Laying = true
	laid, _ := find(mother.Step(), Laid)
	for range mother.settings.Life.IncubationSteps - 1 {
		_, early := find(mother.Step(), HatchDue)
		expect(t, !early, "an egg takes its time")
	}
	for range 2 {
		due, _ := find(mother.Step(), HatchDue)
		expect(t, due.ID == laid.ID && due.Mother == mother.ID, "the egg is due until hatched", due)
	}
	check(t, mother.Hatch(laid.ID, forager{}))
	expect(t, mother.Hatch(laid.ID, forager{}) != nil, "an egg hatches once")
	b, _ := mother.World.Body(laid.ID)
	expect(t, b.Sex == laid.Sex && b.At == laid.At, "the egg's own body")
	return b
}

func TestEitherSexMayStart(t *testing.T) {
	for i := range 4 {
		male, female := couple(1)
		pair := [2]arena{male, female}
		expect(t, male.sense(Partner.Here()) == 255 || female.sense(Partner.Here()) == 255, "a neighbour is in reach")
		pair[i/2].do(Court)
		expect(t, male.sense(Courted) == 255 && female.sense(Courted) == 255, "both know")
		event, _ := find(pair[i%2].do(Mate), Conceived)
		expect(t, event.Mother == female.ID && event.Father == male.ID && male.Matings == 1, "a conception", event)
		expect(t, female.sense(Pregnant) > 0 && male.sense(Partner.Here()) == 0, "she is no longer a partner")
	}
}

func TestWhatPreventsConception(t *testing.T) {
	for reason, set := range map[string]func(male, female arena){
		"sterile male":   func(m, _ arena) { m.puppet().physiology.Fertile = false },
		"unreceptive":    func(_, f arena) { f.puppet().physiology.Fertile = false },
		"no conception":  func(_, f arena) { f.puppet().physiology.Conception = 0 },
		"too small":      func(_, f arena) { f.body.Size = smallestParent / 2 },
		"same sex":       func(_, f arena) { f.Sex = Male },
		"another stock":  func(_, f arena) { f.Stock = MaxStock },
		"in the den":     func(_, f arena) { f.put(Den, f.At) },
		"too far to ask": func(_, f arena) { f.do(Move.Toward(2)) },
	} {
		male, female := couple(1)
		set(male, female)
		male.Step()
		male.do(Court)
		_, conceived := find(male.do(Mate), Conceived)
		expect(t, !conceived, reason)
	}
}

func TestEarlyLayingAndEarlyMaturityCost(t *testing.T) {
	term := sharedLifeCycle.GestationSteps
	full, early, small := hatchling(t, One, term), hatchling(t, One, term/2), hatchling(t, 0.6*One, term)
	expect(t, early.Size < full.Size && early.Stores[0] < full.Stores[0], "an early egg is weak")
	expect(t, small.Size < full.Size && small.Stores[0] < full.Stores[0], "so is a small mother's")

	mother := expecting()
	mother.puppet().physiology.Laying = true
	lost, _ := find(mother.Step(), EggLost)
	expect(t, lost.Cause == ByFrailty && len(mother.items) == 0, "an empty egg is lost", lost)

	blow := func(size Fixed) Fixed {
		a := newArena(1, asShared)
		a.body.Size = size
		a.strike(a.World, &mateBlow)
		return One - a.Health
	}
	expect(t, blow(One/2) > blow(One), "a small body is hurt more")
}

func TestWhatIsPaidFor(t *testing.T) {
	spent := func(set func(arena)) Fixed {
		a := newArena(1, asShared)
		set(a)
		run(t, a.World, 20, nil)
		return firstStores - a.Stores[1]
	}
	aged := func(days int, senescent bool) func(arena) {
		return func(a arena) { a.Age, a.puppet().physiology.Senescent = days*DaySteps, senescent }
	}
	idle := spent(func(arena) {})
	expect(t, spent(func(a arena) { a.body.Size = One / 2 }) > idle, "growth")
	expect(t, spent(func(a arena) { a.Pregnancy.ID = 99 }) > idle, "pregnancy")
	expect(t, spent(func(a arena) { a.puppet().physiology.Upkeep = 500 }) == idle+20*meanBurn[1]/2, "upkeep")
	expect(t, spent(aged(9, false)) > spent(aged(6, false)) && spent(aged(6, false)) > idle, "ever dearer repair")
	expect(t, spent(aged(9, true)) == idle, "but not when senescent")

	a := newArena(1, asShared)
	a.body.Size, a.Stores[2] = One/2, lowLevel
	run(t, a.World, 20, nil)
	expect(t, a.body.Size == One/2, "no growth without food")
}

func TestAgeing(t *testing.T) {
	after := func(senescent bool, age int, health Fixed) Fixed {
		a := newArena(1, asShared)
		a.Age, a.Health, a.puppet().physiology.Senescent = age, health, senescent
		for range 50 {
			a.fill()
			a.Step()
		}
		return a.Health
	}
	expect(t, after(true, 0, One/2) < after(false, 0, One/2), "a senescent body heals slowly")
	expect(t, after(true, 6*DaySteps, One) < after(false, 6*DaySteps, One), "and wears out")
	a := newArena(1, asShared)
	life := lifeOf(a, Sleep, a.fill)
	expect(t, life.Steps == LifeSteps && life.Cause == ByOldAge, "nothing outlives ten days", life)
}

func TestEggsAreLost(t *testing.T) {
	mother := expecting()
	egg := mother.Pregnancy.ID
	mother.puppet().physiology.Dying = true
	lost, _ := find(mother.Step(), EggLost)
	expect(t, lost.ID == egg && lost.Cause == ByChemistry, "with their mother", lost)

	mother.addItem(Item{ID: egg, Kind: Egg, At: middle, Due: LifeSteps, Embryo: Embryo{ID: egg}})
	mother.put(GroundPredator, middle)
	expect(t, run(t, mother.World, 200, nil)[EggLost] == 1 && len(mother.items) == 0, "and to predators")
}

func TestContestsAreFair(t *testing.T) {
	near(t, "the first body's share of last bites", rate(1000, func(seed uint64) bool {
		first := newArena(seed, asShared)
		second := join(first.World, middle, Male)
		first.put(Cereal, middle)
		first.grid.square(middle).Worth = cereal.bite / 4
		second.puppet().action = EatCereal
		first.do(EatCereal)
		expect(t, first.sense(Ate) > 0 != (second.sense(Ate) > 0), "one bite, one eater")
		return first.sense(Ate) > 0
	}), 0.5, 0.05)
}

func TestFoodHoldsThePopulation(t *testing.T) {
	mean := func(regrowth float64) float64 {
		s := Standard().Shared(60)
		s.Resources.Regrowth *= regrowth
		w, sum := colony(s, 1, forager{}), 0
		run(t, w, 10*DaySteps, forager{})
		for range 10 {
			run(t, w, DaySteps, forager{})
			sum += w.Population()
		}
		return float64(sum) / 10
	}
	usual, lean := mean(1), mean(0.4)
	expect(t, usual > 20 && usual < 180, "foragers outlast their founders, near the number asked for", usual)
	expect(t, lean < 0.8*usual, "less food holds fewer", lean, usual)
}
