package world

import (
	"slices"
	"testing"
)

// herding is the mean number of others that a bystander has in sight, and the
// share of those heading within an eighth of its own way.
func herding(w *World) (company, aligned float64) {
	grazers := slices.DeleteFunc(slices.Collect(w.Animals()), func(a Animal) bool { return a.Species != BystanderAnimal })
	for _, a := range grazers {
		for _, b := range grazers {
			if a.ID != b.ID && a.At.Moves(b.At) <= SightReach {
				company++
				if (a.Heading-b.Heading+1)%Directions <= 2 {
					aligned++
				}
			}
		}
	}
	return company / float64(len(grazers)), aligned / company
}

func TestGrazersFlockOnlyInASharedSavannah(t *testing.T) {
	after := func(population int) (company, aligned float64) {
		s := Standard()
		s.Population, s.Size, s.Dangers.Bystanders = population, 80, 0
		w := must(New(s, 1))
		for range 100 {
			w.spawn(BystanderAnimal, w.grid.Anywhere(&w.animalRandom), anyDirection(&w.animalRandom))
		}
		run(t, w, 3*DaySteps, nil)
		return herding(w)
	}
	company, aligned := after(100)
	scattered, _ := after(0)
	expect(t, company > 2*scattered && aligned > 0.8, "herds that travel together", company, scattered, aligned)
}

func TestAHerdPartsRoundAnObstacle(t *testing.T) {
	w := must(newEmpty(Settings{Population: 1, Room: 4, DenSpacing: 5, Life: sharedLifeCycle, Valley: usualValley, Resources: Resources{Regrowth: 1}}, 1))
	w.grid.set(middle, Square{Terrain: LandmarkSite})
	passed := map[Point]int{}
	for range 40 {
		for range 3 {
			w.spawn(BystanderAnimal, Point{X: 11, Y: 12}, 2)
		}
		a := &w.animals[0]
		a.Due = 0
		a.decide(w)
		passed[a.to]++
		for len(w.animals) > 0 {
			w.dropAnimal(0)
		}
	}
	expect(t, passed[middle] == 0 && passed[Point{X: 12, Y: 11}] > 5 && passed[Point{X: 12, Y: 13}] > 5, "some to each side", passed)
}
