package world

import (
	"testing"

	"pgregory.net/rapid"
)

// built adds a puppet to the middle of an arena, with its anatomy changed.
func built(a arena, change func(*Anatomy)) arena {
	b := NewBody(Male, 0)
	change(&b.Anatomy)
	id := must(a.AddAt(a.At, b, &puppet{Rest, unhindered}))
	return arena{a.World, a.bodies[a.slots[id]]}
}

func TestEachBodySeesAsFarAsItsOwnEyes(t *testing.T) {
	for name, c := range map[string]struct {
		arena   func() arena
		squares int // for each of Sight
	}{
		"savannah": {func() arena { return newArena(1) }, 1},
		"valley":   {func() arena { return newValleyArena(Point{X: 25, Y: 20}) }, 2},
	} {
		for moves := 1; moves <= RayReach+1; moves++ {
			a := c.arena()
			a.put(Hazard, a.At.Plus(Point{Y: moves}))
			for sight := MinSight; sight <= MaxSight; sight++ {
				b := built(a, func(a *Anatomy) { a.Sight = uint8(sight) })
				b.Action = LookAround
				sees := rate(100, func(uint64) bool { return b.sense(Hazard.Toward(south)) > 0 }) > 0
				expect(t, sees == (moves <= min(sight*c.squares, RayReach)), "sight to its reach and no farther", name, sight, moves)
			}
		}
	}
}

func TestTheStepReadsEachPartOfAnAnatomy(t *testing.T) {
	// ratio is what a changed body shows, against the standard one on the same seed.
	ratio := func(change func(*Anatomy), measure func(arena) Fixed) float64 {
		return measure(built(newArena(1), change)).Float() / measure(built(newArena(1), func(*Anatomy) {})).Float()
	}
	near(t, "the sprint", ratio(func(a *Anatomy) { a.Sprint = 4 }, func(a arena) Fixed {
		a.do(MoveFast)
		return Fixed(a.At.Moves(middle))
	}), 2, 0)
	near(t, "the burn", ratio(func(a *Anatomy) { a.Burn = 2 * One }, func(a arena) Fixed {
		a.do(Move)
		return firstStores - a.Stores[waterStore]
	}), 2, 0)
	near(t, "the bite", ratio(func(a *Anatomy) { a.Bite = One / 2 }, func(a arena) Fixed {
		a.put(Water, middle)
		a.do(Drink)
		return a.Stores[waterStore] - firstStores + meanBurn[waterStore]
	}), 0.5, 0)
	near(t, "the harm of a blow", ratio(func(a *Anatomy) { a.Hide = 2 * One }, func(a arena) Fixed {
		a.strike(a.World, &bystanderBlow)
		return One - a.Health
	}), 0.5, 0.001)
}

func TestAnyAnatomyIsRefusedOrLivesAndResumes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := must(Named(rapid.SampledFrom(Names()).Draw(t, "world"))).Shared(4)
		s.Size = MinSize
		w, b := must(New(s, 1)), NewBody(Male, 0)
		build := func(name string) Fixed { return Fixed(rapid.IntRange(MinBuild-1, MaxBuild+1).Draw(t, name)) }
		b.Anatomy = Anatomy{
			Sight: rapid.Uint8Range(MinSight-1, MaxSight+1).Draw(t, "sight"), Sprint: rapid.Uint8Range(0, MaxSprint+1).Draw(t, "sprint"),
			Burn: build("burn"), Bite: build("bite"), Hide: build("hide"),
		}
		if _, err := w.AddAt(Point{}, b, fidget{}); err != nil {
			return
		}
		twin := must(Restore(w.State(), w.Mind))
		for range 100 {
			w.Step()
			twin.Step()
		}
		if !same(w, twin) {
			t.Error("the restored world went another way")
		}
	})
}
