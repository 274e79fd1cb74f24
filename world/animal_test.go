package world

import "testing"

// These follow the thesis's low-level checks (section 4.1) on animals.

func TestAnimalsArriveCrossAndLeave(t *testing.T) {
	const worlds, days = 12, 10
	var first, arrived, standing [speciesCount]float64
	nightFliers := 0.0
	for seed := range uint64(worlds) {
		w := must(New(Standard(), seed))
		for species, n := range w.animalCounts {
			first[species] += float64(n) / worlds
		}
		for range days * DaySteps {
			known, part := w.lastID, w.now.Part()
			w.Step()
			for a := range w.Animals() {
				standing[a.Species] += 1.0 / (worlds * days * DaySteps)
				if a.previous(w.now).Moves(a.At) > 1 || !w.grid.Contains(a.At) {
					t.Fatalf("%v jumped from %v to %v", a.Species, a.From, a.At)
				}
				if a.ID > known {
					arrived[a.Species] += 1.0 / (worlds * days)
					expect(t, a.At.Moves(middle) == LoneSize/2, "arrival at the edge", a.At)
					if a.Species == AirPredatorAnimal && part == Night {
						nightFliers += 1.0 / (worlds * days)
					}
				}
			}
		}
	}
	for species, want := range [...]float64{30, 4, 5, 7.5, 30} {
		near(t, Species(species).String()+" a day", arrived[species], want, want*0.12)
	}
	for species, want := range [...]float64{20, 2, 2, 13} {
		near(t, Species(species).String()+" at first", first[species], want, 1e-9)
		near(t, Species(species).String()+" on average", standing[species], want, want/2)
	}
	expect(t, nightFliers/arrived[AirPredatorAnimal] > 0.4, "more air predators by night")
}

func TestAnimalTempers(t *testing.T) {
	a := newArena(1)
	for species, want := range map[Species]float64{GroundPredatorAnimal: 0.9, AirPredatorAnimal: 0.9, PassingMate: 0.5} {
		near(t, species.String()+" eager", rate(3000, func(uint64) bool {
			a.spawn(species, middle, 0)
			return a.animals[len(a.animals)-1].Eager
		}), want, 0.03)
	}
}

// noticed is how often a predator at an offset spots a body in one step.
func noticed(h *hunter, offset Point, action Action, set ...func(arena)) float64 {
	a := newArena(1)
	predator := a.put(GroundPredator, middle.Plus(offset))
	a.Action = action
	for _, change := range set {
		change(a)
	}
	return rate(100_000, func(uint64) bool { return predator.spot(a.World, h) == a.ID })
}

func TestPredatorSight(t *testing.T) {
	g, next := &groundHunter, Point{X: 1, Y: 0}
	expect(t, noticed(g, Point{X: 2, Y: 1}, Mate) > 0 && noticed(g, Point{X: 2, Y: 2}, Mate) == 0, "2.5 squares on the ground")
	expect(t, noticed(&airHunter, Point{X: 0, Y: -3}, Mate) > 0 && noticed(&airHunter, Point{X: 1, Y: 3}, Mate) == 0, "3 from the air")
	open := noticed(g, next, Move)
	expect(t, noticed(g, Point{X: 2, Y: 0}, Move) < open && noticed(g, next, Freeze) < open, "distance and stillness")
	expect(t, noticed(g, next, Move, at(dusk)) == open, "as well by night")
	fruit := noticed(g, next, Move, with(Fruit, middle))
	expect(t, noticed(g, next, Move, with(Cover, middle)) < fruit && fruit < open, "cover hides, and fruit less")
	expect(t, noticed(g, next, Mate, with(Den, middle)) == 0, "never in the den")
}

func TestAChase(t *testing.T) {
	for thing, h := range map[Field]*hunter{GroundPredator: &groundHunter, AirPredator: &airHunter} {
		lengths, strides, hurt := map[int]bool{}, map[int]bool{}, 0
		for seed := range uint64(300) {
			a := newArena(seed)
			a.rules.damage = One / 100
			predator := a.put(thing, middle.Step(2))
			predator.Eager, a.Action = true, Mate
			for !predator.hunt(a.World, h) {
				continue
			}
			lengths[predator.Patience+1] = true
			predator.At = Point{X: 17, Y: 12}
			a.animalIndex.Move(0, a.grid.Cell(predator.At), predator.marks())
			for predator.Quarry != 0 {
				a.fill()
				a.do(Court)
				strides[predator.previous(a.now).Moves(predator.At)] = true
				hurt += int(a.sense(Hurt))
			}
		}
		expect(t, len(lengths) == h.patience[1]-h.patience[0]+1 && lengths[h.patience[0]] && lengths[h.patience[1]], "it gives up in time", lengths)
		expect(t, strides[1] && strides[h.fastest] && !strides[h.fastest+1] && hurt > 0, "it closes in and strikes", strides)
	}
}

func TestEscape(t *testing.T) {
	escape := func(action Action, set ...func(arena)) float64 {
		a := newArena(1)
		a.Action = action
		for _, change := range set {
			change(a)
		}
		return rate(10_000, func(uint64) bool { return a.Random.Chance(a.escape(a.World)) })
	}
	expect(t, escape(MoveFast) > escape(Sleep)+0.1, "running helps")
	expect(t, escape(Rest, with(Cover, middle)) > escape(Rest, with(Fruit, middle)) && escape(Rest, with(Fruit, middle)) > escape(Rest), "so does vegetation")
}

func TestTheDenIsWhollySafe(t *testing.T) {
	harmed := func(set ...func(arena)) bool {
		a := newArena(1)
		a.put(Bystander, middle)
		a.put(AirPredator, middle).Eager = true
		for _, change := range set {
			change(a)
		}
		run(t, a.World, 200, nil)
		return a.Injury > 0 || a.death != Alive
	}
	expect(t, harmed() && !harmed(with(Den, middle)), "harm only outside")
}

func TestGroundPredatorsHauntWater(t *testing.T) {
	var byWater, all [speciesCount]float64
	for seed := range uint64(4) {
		w := must(New(Standard().Shared(200), seed))
		for range 100 {
			run(t, w, 20, nil)
			for a := range w.Animals() {
				all[a.Species]++
				if _, found := w.grid.nearest(a.At, WaterSource, 1); found {
					byWater[a.Species]++
				}
			}
		}
	}
	expect(t, byWater[GroundPredatorAnimal]/all[GroundPredatorAnimal] > byWater[AirPredatorAnimal]/all[AirPredatorAnimal]+0.03, "drawn to water", byWater, all)
}

func TestPounce(t *testing.T) {
	near(t, "catches", rate(1000, func(seed uint64) bool {
		a := newArena(seed)
		a.put(Prey, middle)
		a.do(Pounce)
		if len(a.animals) == 0 {
			near(t, "fat from the best prey", (a.Stores[0] - firstStores).Float(), 0.1, 0.003)
		}
		return len(a.animals) == 0
	}), pounceSuccess/One, 0.05)
}

func TestCourtThenMate(t *testing.T) {
	a := newArena(1)
	a.put(Partner, middle)
	a.do(Court)
	expect(t, a.sense(Courted) == 255, "she answers")
	a.do(Mate)
	expect(t, a.Matings == 1 && a.sense(Mated) == 255, "one mating")
	a.do(Court)
	a.do(Mate)
	expect(t, a.Matings == 1 && a.sense(Partner.Here()) == 0, "and only one")

	a.put(Partner, middle).Eager = false
	a.do(Court)
	expect(t, a.sense(Courted) == 0 && a.sense(Failed) == 255, "an unreceptive mate refuses")

	attacked := rate(200, func(seed uint64) bool {
		a := newArena(seed)
		a.put(Partner, middle)
		a.do(Mate)
		expect(t, a.Matings == 0, "no mating without courtship")
		return a.sense(Hurt) > 0
	})
	expect(t, attacked > 0 && attacked < 1, "she attacks, and may miss", attacked)
}
