package wild_test

import (
	"testing"

	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/world"
)

// plenty is how many squares of a terrain hold something.
func plenty(w *world.World, of world.Terrain) (sources int) {
	for i := range w.Size() * w.Size() {
		if square, holds := w.Square(world.Point{X: i % w.Size(), Y: i / w.Size()}); square.Terrain == of && holds > 0 {
			sources++
		}
	}
	return sources
}

func TestAScheduledShortageComesAndGoes(t *testing.T) {
	for _, name := range []string{"standard", "garden", "berries"} {
		plan := populationtest.Plan(2)
		plan.Settings.World, _ = world.Named(name)
		plan.Settings.World.Size = 60
		plan.Settings.Schedule = []population.Period{{FromDay: 2, ToDay: 3, Changes: []population.SettingChange{
			{Key: "resources.water", Value: 0.25 * plan.Settings.World.Resources.Water}, {Key: "resources.fruit", Value: 0},
		}}}
		run, err := wild.New(plan, 1)
		if err != nil {
			t.Fatal(err)
		}
		var water, fruit [4]int
		for day := range water {
			populationtest.Live(run, 1)
			water[day], fruit[day] = plenty(run.World(), world.WaterSource), plenty(run.World(), world.FruitTree)
		}
		run.Close()
		if water[1] == 0 || 2*max(water[1], water[2]) > water[0] || 10*water[3] < 9*water[0] || 20*max(fruit[1], fruit[2]) > fruit[0] || 2*fruit[3] < fruit[0] {
			t.Errorf("%s: day by day there was water in %v and fruit in %v", name, water, fruit)
		}
	}
}
