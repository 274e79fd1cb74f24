package world

import (
	"math"
	"testing"

	"savannah/world/internal/space"
)

// seen is how often a hazard that many squares north is sensed after an action.
func seen(moves int, action Action, set ...func(arena)) float64 {
	a := newArena(1)
	a.put(Hazard, middle.Plus(north.Offset().Times(moves)))
	a.Action = action
	for _, change := range set {
		change(a)
	}
	return rate(20_000, func(uint64) bool { return a.sense(Hazard.Toward(0)) > 0 })
}

func at(now Time) func(arena) {
	return func(a arena) {
		a.now = now
		a.readSky()
	}
}

func with(thing Field, p Point) func(arena) { return func(a arena) { a.put(thing, p) } }

func TestWhatLimitsSight(t *testing.T) {
	plain := seen(2, Move)
	expect(t, seen(1, Move) > plain && plain > 0, "distance")
	expect(t, seen(3, Move) == 0 && seen(3, LookAround) > 0 && seen(4, Look) == 0, "looking adds one square, to three")
	expect(t, seen(3, Look.Toward(4)) == 0 && seen(2, Look) > plain && seen(1, Sleep) == 0, "the action")
	expect(t, seen(2, Move, at(0)) < plain-0.05 && seen(1, Look, at(dusk)) == 0, "twilight and night")
	expect(t, seen(2, Move, with(Den, middle)) < plain-0.02, "a poor view from the den")
	expect(t, seen(2, Move, with(Cover, middle.Step(0))) < plain-0.02, "vegetation between")
	near(t, "with vegetation behind the animal", seen(2, Move, with(Cover, middle.Step(4))), plain, 0.02)
	a := newArena(1, func(s *Settings) { s.Altered.Perception = true })
	a.put(Hazard, Point{X: 12, Y: 10})
	a.Action = Move
	expect(t, rate(20_000, func(uint64) bool { return a.sense(Hazard.Toward(0)) > 0 }) < plain, "altered perception")
}

func TestVegetationHidesWhatStandsInIt(t *testing.T) {
	spotted := func(set ...func(arena)) float64 {
		a := newArena(1)
		a.put(GroundPredator, Point{X: 12, Y: 10})
		for _, change := range set {
			change(a)
		}
		return rate(20_000, func(uint64) bool { return a.sense(GroundPredator.Toward(0)) > 0 })
	}
	expect(t, spotted(with(Cover, Point{X: 12, Y: 10})) < spotted()-0.02, "cover hides a predator")
}

func TestNearnessTellsDistance(t *testing.T) {
	for moves, want := range []uint8{Adjacent, Adjacent, TwoOff, ThreeOff} {
		for p := range space.Ring(middle, moves) {
			a := newArena(1)
			a.put(Bystander, p)
			a.Action = LookAround
			sense := Bystander.Toward(middle.Bearing(p))
			if moves == 0 {
				sense = Bystander.Here()
			}
			var best uint8
			for range 50 {
				best = max(best, a.sense(sense))
			}
			expect(t, best == want, "the level for its distance", p, best)
		}
	}
}

func TestPhantomsOnlyOfWhatExists(t *testing.T) {
	a := newArena(1)
	a.Action = Move
	phantoms := func() float64 {
		return rate(50_000, func(uint64) bool {
			a.perceive(a.World)
			return a.Senses.any(AirPredator)
		})
	}
	expect(t, phantoms() == 0, "none in a world without predators")
	standard := Standard()
	a.imaginable = standard.imaginable()
	share := phantoms()
	expect(t, share > 0 && share < 0.05, "a few otherwise", share)
}

func TestInternalNoise(t *testing.T) {
	const trials = 20_000
	a, squares := newArena(1), 0.0
	for i := range trials {
		a.Stores[0] = 0.3*One + Fixed(i)*10
		miss := float64(a.sense(Fat))/255 - a.Stores[0].Float()
		squares += miss * miss
	}
	const rounding = 1.0 / 255 / 255 / 12
	near(t, "deviation", math.Sqrt(squares/trials-rounding), 0.002, 0.0001)
}

func TestCountingSenses(t *testing.T) {
	a := newArena(1)
	a.put(Cover, middle)
	expect(t, a.sense(SincePredator) == 255, "no predator yet")
	a.put(AirPredator, middle)
	a.do(LookAround)
	a.dropAnimal(0)
	expect(t, a.sense(SinceScan) == 0 && a.sense(CoverDistance) == 0 && a.sense(Shelter.Here()) > 0, "just scanned, in cover")
	for range 5 {
		a.do(Move)
	}
	expect(t, a.sense(SinceScan) == 5*SinceScale && a.sense(SincePredator) == 6*SinceScale, "steps are counted")
	expect(t, a.sense(CoverDistance) == 5*CoverDistanceScale, "moves from cover are counted", a.sense(CoverDistance))
	expect(t, a.sense(Nightfall) == 0, "morning")
	at(dusk)(a)
	expect(t, a.sense(Nightfall) == 255 && a.sense(Darkness) == 255, "night")
}
