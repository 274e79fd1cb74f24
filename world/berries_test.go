package world

import (
	"slices"
	"testing"
)

func poisons(w *World) []Colour {
	return slices.DeleteFunc(slices.Clone(everyColour.colours), func(c Colour) bool { return !w.Poisonous(c) })
}

// changes lists the times within a span at which the poisons change.
func changes(w *World, span Time) (times []Time) {
	for before := poisons(w); w.now < span; w.now++ {
		if now := poisons(w); !slices.Equal(now, before) {
			times, before = append(times, w.now), now
		}
	}
	return times
}

func TestPoisonsAreDrawnForEachLifeAndChange(t *testing.T) {
	const lives = 300
	settings := must(Named("berries"))
	var wholesome, poisonous [Colours + 1]int
	for seed := range uint64(lives) {
		w := must(newEmpty(settings, seed))
		for _, c := range w.palette.colours {
			if w.Poisonous(c) {
				poisonous[c]++
			} else {
				wholesome[c]++
			}
		}
		if seed < 20 {
			when := changes(w, LifeSteps)
			expect(t, len(when) == 1 && when[0] >= DaySteps && when[0] <= 3*DaySteps, "one change in a life", when)
		}
	}
	for c := Red; c <= Purple; c++ {
		near(t, "lives in which "+c.String()+" nourishes", float64(wholesome[c])/lives, 1.0/6, 0.07)
		near(t, "lives in which "+c.String()+" poisons", float64(poisonous[c])/lives, 2.0/6, 0.09)
	}
	when := changes(must(newEmpty(settings.Shared(20), 1)), 12*DaySteps+1)
	expect(t, len(when) == 4 && when[3]-when[2] == 3*DaySteps, "a change every three days when shared", when)
	expect(t, len(poisons(must(New(Standard(), 1)))) == 0, "no poisonous colour in the standard world")
}

func TestAPoisonousMealSickensAndTheMapSuspectsNothing(t *testing.T) {
	for _, picked := range []bool{false, true} {
		for place := range berryColours {
			w := must(newEmpty(must(Named("berries")), 1))
			colour := w.palette.colours[place]
			w.grid.set(middle, Square{Terrain: FruitTree, Worth: One, Look: ripe})
			w.grid.colours[w.grid.Cell(middle)] = colour
			at := middle
			if picked {
				at = middle.Step(0)
				check(t, w.Apply(Gesture{Kind: HandPickUp, At: middle}))
				check(t, w.Apply(Gesture{Kind: HandDrop, At: at}))
			}
			a := join(w, at, Male)
			a.Stores = Stores{0.4 * One, 0.4 * One, 0.4 * One, One / 2}
			a.arrive(w)
			a.do(EatFruit)
			bad := w.Poisonous(colour)
			expect(t, a.Senses.ColourHere(Fruit) == colour && *a.felt(Ate) > 0, "a bite of that colour", picked, colour)
			expect(t, (*a.felt(Nourished) == 0) == bad && (a.Stores[0] < 0.4*One) == bad, "food only from the wholesome", picked, colour)
			sickAt := 0
			for step := 2; step < 100; step++ {
				if a.do(Rest); *a.felt(Sickened) > 0 {
					sickAt = step
				}
			}
			expect(t, (sickAt >= soonestSickness && sickAt <= latestSickness) == bad && (sickAt > 0) == bad, "sickness soon after poison", sickAt)
			expect(t, picked || len(a.Map.Memories) == 1 && a.Map.Memories[0].Suspicion == 0, "a tree remembered without suspicion", a.Map.Memories)
		}
	}
}

func TestBerriesResumeExactly(t *testing.T) {
	w := colony(must(Named("berries")).Shared(30), 1, forager{})
	run(t, w, 150, forager{})
	twin := reopen(t, w)
	run(t, w, 200, forager{})
	run(t, twin, 200, forager{})
	expect(t, w.Population() > 0 && same(w, twin), "the same run")
}

func TestTheHabitatIsChecked(t *testing.T) {
	s := Standard()
	s.Habitat = "Berries"
	expect(t, s.Validate() == nil && len(poisons(must(New(s, 1)))) == poisonousColours, "a habitat in any letter case")
	s.Valley.Enabled = true
	expect(t, s.Validate() != nil, "no berries in the valley")
	s = Standard()
	s.Habitat = "moon"
	expect(t, s.Validate() != nil, "no unknown habitat")
}
