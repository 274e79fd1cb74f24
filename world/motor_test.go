package world

import "testing"

// These follow the thesis's low-level checks on motor control (section 4.1.2).

func TestMotorError(t *testing.T) {
	a := newArena(1)
	a.rules.slip = standardMotor.slip
	for health, want := range map[Fixed]float64{One: 0.99, 0.1 * One: 0.99, 0.075 * One: 0.75, 0.02 * One: 0.2} {
		a.Health = health
		for _, action := range []Action{Drink, Move.Toward(3)} {
			near(t, "share done right", rate(50_000, func(uint64) bool { return a.execute(a.World, action) == action }), want, 0.006)
		}
	}
}

func TestWhatABodyCannotDo(t *testing.T) {
	for situation, c := range map[string]struct {
		set    func(arena)
		barred []Action
	}{
		"incapacitated": {func(a arena) { a.Health = incapacitated - 1 }, []Action{MoveFast.Toward(2), Pounce, Mate}},
		"exhausted":     {func(a arena) { a.Physiology.Vigour = 0 }, []Action{MoveFast, Pounce, Mate}},
		"in the den":    {func(a arena) { a.put(Den, middle) }, []Action{Clean, Pounce, Court, Mate}},
		"without a toy": {func(arena) {}, []Action{Play}},
	} {
		a := newArena(1)
		c.set(a)
		for _, action := range c.barred {
			expect(t, a.execute(a.World, action) == Rest, situation, action)
		}
		expect(t, a.execute(a.World, Move) == Move, "it can still walk", situation)
	}
}

func TestActionsWithNothingToActOnFail(t *testing.T) {
	for _, action := range []Action{EatFruit, EatCereal, Drink, Pounce, Court, Mate, 200} {
		a := newArena(1)
		a.do(action)
		expect(t, a.sense(Failed) == 255 && a.Stores[0] < firstStores, "failure", uint8(action))
	}
}

func TestMoves(t *testing.T) {
	for d := range Direction(Directions) {
		a := newArena(1)
		a.do(Move.Toward(d))
		a.do(MoveFast.Toward(d))
		expect(t, a.At == middle.Plus(d.Offset().Times(3)) && middle.Bearing(a.At) == d, "one square, then two", d)
		expect(t, a.From == middle.Step(d) && a.sense(Heading.Toward(d)) == 255, "its last move is known", d)
	}
}

func TestEdge(t *testing.T) {
	a := newArena(1)
	a = join(a.World, Point{X: 5, Y: 0}, Male)
	a.do(Move)
	near(t, "health", a.Health.Float(), 0.99, bestRecovery/One)
	expect(t, a.At == Point{X: 5, Y: 0} && a.sense(Bumped) == 255, "no way out")
}

func TestHazardsStrikeOnEntryOnly(t *testing.T) {
	near(t, "share harmed by running through", rate(1000, func(seed uint64) bool {
		a := newArena(seed)
		a.put(Hazard, middle.Step(0))
		a.do(MoveFast)
		return a.Health < 0.995*One
	}), 0.75, 0.05)
	a := newArena(1)
	a.put(Hazard, middle)
	run(t, a.World, 50, nil)
	expect(t, a.Injury == 0 && a.Health > 0.9*One, "no harm from standing still")
}

func TestEffortsFollowTheThesis(t *testing.T) {
	for _, m := range []*motor{&standardMotor, &alteredMotor} {
		e := m.efforts.inStepUnits()
		expect(t, e[Sleep].recovery == bestRecovery, "sleep heals 0.005")
		for a := range Action(ActionCount) {
			expect(t, a == Sleep || e[a].burn[0] > e[Sleep].burn[0] && e[a].recovery < e[Sleep].recovery, "sleep is the easiest", a)
			expect(t, e[a].conspicuous >= e[Freeze].conspicuous, "freezing hides best", a)
			expect(t, !a.Strenuous() || e[a].burn[0] > e[Move].burn[0] && e[a].heat > e[Move].heat && e[a].recovery < e[Move].recovery, "strain costs", a)
		}
	}
}

func TestChemistryHindersButNeverHelpsALoneLife(t *testing.T) {
	meal := func(p Physiology) Fixed {
		a := newArena(1)
		a.put(Cereal, middle)
		a.puppet().physiology = p
		a.do(EatCereal)
		return a.Stores[1]
	}
	expect(t, meal(Physiology{Digestion: 100}) < meal(unhindered), "poor digestion wastes food")
	expect(t, meal(Physiology{Digestion: 255, Upkeep: 5000}) == meal(unhindered), "no upkeep alone")
	a := newArena(1)
	a.put(Partner, middle)
	a.puppet().physiology.Fertile = false
	a.do(Court)
	a.do(Mate)
	expect(t, a.Matings == 0, "a sterile male scores nothing")
}

func TestNames(t *testing.T) {
	expect(t, ThesisActions == 35 && len(scalarNames) == scalarCount, "35 actions, and a name for each sense")
	for a := range Action(ActionCount) {
		found, _ := ActionNamed(a.String())
		expect(t, found == a, "a name of its own", a)
	}
	for s := range Sense(SenseCount) {
		found, _ := SenseNamed(s.String())
		expect(t, found == s, "a name of its own", s)
	}
	expect(t, Courted.String() == "courted" && Waved.String() == "waved" && RecalledDen.String() == "recalled-den" && ByRecovery.String() == "recovery", "names in order")
}
