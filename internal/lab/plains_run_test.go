package lab_test

import (
	"flag"
	"slices"
	"testing"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

var plainsDir = flag.String("plains", "", "the folder of a run on the plains, for the TestPlains tests to measure")

// plainsRun is the run that the flag names, as last saved. Stepping it changes nothing on disk.
func plainsRun(t *testing.T) (*runs.Snapshot, *wild.Run) {
	if *plainsDir == "" {
		t.Skip("it measures a long run; name one with -plains DIR")
	}
	s, err := runs.Read(*plainsDir, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, s.Run.(*wild.Run)
}

// staple is the food that gives at least some share of a diet, or "".
func staple(d population.Diet, share float64) string {
	shares := []float64{d.Cereal, d.Fruit, d.Meat()}
	if most := slices.Max(shares); most >= share {
		return []string{"cereal", "fruit", "meat"}[slices.Index(shares, most)]
	}
	return ""
}

func dietOf(meals world.Meals) population.Diet {
	var h population.Headcount
	for source, food := range meals {
		h.Meals[source] = food.Float()
	}
	return h.Diet()
}

// wayOfLife is what a species has lived on, up to the last census.
type wayOfLife struct {
	food        string
	generations float64 // for which that has been 70% of its energy, in every stretch of ten days
	kills       float64 // its own, as a share of its energy over that time
}

func wayOfLifeOf(censuses []population.Census, id population.SpeciesID) (way wayOfLife) {
	const stretch = 10
	whole := population.Headcounts{{Species: id}}
	for end := len(censuses); end >= stretch; end -= stretch {
		part := population.Headcounts{{Species: id}}
		for _, c := range censuses[end-stretch : end] {
			if at := slices.IndexFunc(c.Species, func(h population.Headcount) bool { return h.Species == id }); at >= 0 {
				part.Add(c.Species[at])
			}
		}
		food := staple(part[0].Diet(), 0.7)
		if food == "" || way.food != "" && food != way.food {
			break
		}
		whole.Add(part[0])
		way = wayOfLife{food, censuses[len(censuses)-1].Generation - censuses[end-stretch].Generation, whole[0].Diet().Kills}
	}
	return way
}

func TestPlainsWaysOfLife(t *testing.T) {
	s, run := plainsRun(t)
	censuses, err := s.History.Censuses()
	if err != nil {
		t.Fatal(err)
	}
	survey, lasting, hunters := run.Survey(), map[string]bool{}, false
	t.Logf("generation %d, day %d, %d alive", run.Progress().Generations, run.Progress().Days, run.Progress().Population)
	for _, h := range survey.Headcounts {
		way := wayOfLifeOf(censuses, h.Species)
		t.Logf("%s: %d, on %q for %.0f generations, %.0f%% from its own kills; build %v",
			survey.Species[h.Species].Name, h.Population, way.food, way.generations, 100*way.kills, h.Build())
		if way.generations >= 100 {
			lasting[way.food] = true
			hunters = hunters || way.food == "meat" && way.kills >= 0.2
		}
	}
	if len(lasting) < 2 {
		t.Error("no two ways of life have lasted 100 generations")
	}
	if !hunters {
		t.Error("no hunters have lasted 100 generations")
	}
}

// The run goes on for three days, and each parent is grouped by the food that has given it most.
func TestPlainsCrossMatings(t *testing.T) {
	_, run := plainsRun(t)
	survey, matings, crossings := run.Survey(), 0, 0
	for range 3 * world.DaySteps {
		for _, e := range run.Step() {
			if e.Kind != world.Conceived {
				continue
			}
			if matings++; staple(dietOf(run.World().Meals(e.Mother)), 0) != staple(dietOf(run.World().Meals(e.Father)), 0) {
				crossings++
			}
		}
	}
	t.Logf("%.1f%% of %d matings cross between species, and %d of %d between diets", 100*survey.CrossMatings(), survey.Matings, crossings, matings)
	if survey.CrossMatings() >= 0.2 || 5*crossings >= matings {
		t.Fail()
	}
}
