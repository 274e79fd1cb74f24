package world

import (
	"testing"

	"savannah/world/internal/fixed"
)

// These tests are examples of how to add a food and a habitat.

func TestAFoodIsOneRow(t *testing.T) {
	fatAfterEatingInShade := func() Fixed {
		w := must(New(Standard().Shared(2), 1))
		tree, found := w.grid.nearest(middle, ShadeTree, LoneSize)
		expect(t, found, "a shade tree")
		a := join(w, tree, Male)
		a.do(EatFruit)
		expect(t, same(w, reopen(t, w)), "a world that can be saved")
		return a.Stores[0]
	}
	without, usual := fatAfterEatingInShade(), savannahFoods
	defer func() { savannahFoods = usual }()

	savannahFoods = append(savannahFoods, food{
		action: EatFruit, growsOn: ShadeTree, bite: 0.1 * One, solid: One, yield: Stores{0.8 * One, 0, 0.2 * One}, helping: &gulp,
		worth: fixed.Range(0.3*One, 0.5*One), regrowth: 0.2 * One / DaySteps,
	})

	expect(t, without < firstStores, "nothing to eat there without the row", without)
	near(t, "fat from a bite of nuts", (fatAfterEatingInShade() - without).Float(), 0.08, 0.001)
}

// tundra is a savannah that is always cold, where a body burns twice as much.
type tundra struct{ savannah }

func (t tundra) nature(s *Settings) nature {
	n := t.savannah.nature(s)
	n.burn = 2 * One
	return n
}

func (t tundra) shapeSky(w *World) {
	t.savannah.shapeSky(w)
	w.sky.air -= 0.2 * One
}

func TestAHabitatIsOneTypeAndOneRow(t *testing.T) {
	usual := presets
	defer func() { presets = usual }()

	presets = append(presets, preset{
		name: "tundra", alter: func(s *Settings) { s.Habitat, s.Resources.Fruit = "tundra", 0 },
		habitat: tundra{}, habitatName: "tundra", side: 40,
	})

	rested := func(name string) arena {
		a := join(must(newEmpty(must(Named(name)), 1)), middle, Male)
		run(t, a.World, 50, nil)
		return a
	}
	cold, mild := rested("tundra"), rested("standard")
	expect(t, cold.Size() == 40 && cold.Temperature < mild.Temperature-0.15*One, "a larger, colder land", cold.Temperature)
	near(t, "its burn", (firstStores - cold.Stores[0]).Over(firstStores-mild.Stores[0]).Float(), 2, 0.001)

	w := colony(must(Named("tundra")).Shared(30), 1, forager{})
	run(t, w, 100, forager{})
	twin := reopen(t, w)
	counts := run(t, w, DaySteps, forager{})
	run(t, twin, DaySteps, forager{})
	expect(t, counts[Conceived] > 0 && same(w, twin), "a population that breeds there, and resumes exactly", counts)
}
