package lab_test

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/population"
	"savannah/population/training"
	"savannah/population/training/exam"
	"savannah/population/wild"
	"savannah/world"
)

// eachSpecies calls back with the genomes of some members of each species of ten or more.
func eachSpecies(run *wild.Run, members int, visit func(name string, diet population.Diet, genomes []*genome.Genome)) {
	survey := run.Survey()
	for _, h := range survey.Headcounts {
		var genomes []*genome.Genome
		for _, m := range run.Members() {
			if m.Species == h.Species {
				genomes = append(genomes, m.Genome)
			}
		}
		if len(genomes) >= 10 {
			visit(survey.Species[h.Species].Name+" ("+staple(h.Diet(), 0)+")", h.Diet(), population.Sample(genomes, members))
		}
	}
}

// Each egg hatches in the middle of the same empty plains, where the only meat is the world's own prey.
func TestPlainsDietsAreInherited(t *testing.T) {
	s, run := plainsRun(t)
	eachSpecies(run, 20, func(name string, wild population.Diet, genomes []*genome.Genome) {
		var all world.Meals
		for i, g := range genomes {
			w, err := world.New(s.Plan().Settings.World.Shared(50), 1)
			if err != nil {
				t.Fatal(err)
			}
			id, _ := w.AddAt(world.Point{X: w.Size() / 2, Y: w.Size() / 2}, world.NewHatchling(world.Female, world.One), creature.Hatch(g, genome.Female, uint64(i)))
			var meals world.Meals
			for ; w.Population() > 0 && w.Now() < 3*world.DaySteps; w.Step() {
				meals = w.Meals(id)
			}
			for source, food := range meals {
				all[source] += food
			}
		}
		alone := dietOf(all)
		if t.Logf("%s alone: %.2f cereal, %.2f fruit, %.2f meat", name, alone.Cereal, alone.Fruit, alone.Meat()); staple(alone, 0) != staple(wild, 0) {
			t.Fail()
		}
	})
}

func TestPlainsEggsThriveInTheGarden(t *testing.T) {
	_, run := plainsRun(t)
	eachSpecies(run, 3, func(name string, _ population.Diet, genomes []*genome.Genome) {
		for _, g := range genomes {
			for _, d := range check(t, g, nil) {
				t.Errorf("%s %s: %s: %s", name, g.ID(), d.Fault, d.Sign)
			}
		}
		t.Logf("%s: %d checked", name, len(genomes))
	})
}

func TestPlainsDescendantsPassTheExam(t *testing.T) {
	_, run := plainsRun(t)
	eachSpecies(run, 1, func(name string, _ population.Diet, genomes []*genome.Genome) {
		card, err := exam.Sit(t.Context(), training.Class{Make: training.Adults(genomes[0], 0), Creatures: 20, Seed: 1}, exam.Names()[:4]...)
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range card {
			if t.Logf("%s: %s passed: %t", name, item.Name, item.Passed); !item.Passed {
				t.Fail()
			}
		}
	})
}

// All that the founder's line learns is in its tracts, so a twin without them has learning off.
func TestPlainsLearningPays(t *testing.T) {
	s, run := plainsRun(t)
	plan, sides := s.Plan(), [2][]*genome.Genome{}
	plan.Settings.Population = 400
	for _, m := range population.Sample(run.Members(), plan.Settings.Population/4) {
		twin, err := m.Genome.With(slices.DeleteFunc(m.Genome.Genes(), func(g genome.Gene) bool { return g.Header().Kind == genome.KindTract }))
		if err != nil {
			t.Fatal(err)
		}
		sides[0], sides[1] = append(sides[0], m.Genome), append(sides[1], twin)
	}
	var learners, twins float64
	for _, plan.Seed = range population.Seeds(^plan.Seed, 3) {
		offspring, err := wild.Contest(t.Context(), sides, plan, 1)
		if err != nil {
			t.Fatal(err)
		}
		learners, twins = learners+offspring[0]/3, twins+offspring[1]/3
	}
	if t.Logf("%.2f offspring each with learning, and %.2f without", learners, twins); learners < 1.5*twins {
		t.Fail()
	}
}

func TestPlainsFounderCrossesWithTheFirst(t *testing.T) {
	plainsRun(t) // it is as slow as the others, so it is asked for with them
	const children = 20
	healthy, random := 0, genometest.Rand(1)
	for range children {
		child, _ := genome.Cross(firstFounder(t), creature.Founder(), population.SettingsFor(world.Standard()).Mutation, random)
		if defects := check(t, child, nil); defects == nil {
			healthy++
		} else {
			t.Log(defects[0].Fault, defects[0].Sign)
		}
	}
	if t.Logf("%d of %d children pass", healthy, children); 10*healthy < 9*children {
		t.Fail()
	}
}
