package wild_test

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
)

func TestPlantedAgeingIsLabelled(t *testing.T) {
	for want, mutant := range map[population.Ageing]*genome.Genome{
		population.NeverAges:    populationtest.Ageless(t),
		population.AgesFast:     populationtest.Leaving(t, genome.Adult, 180),
		population.AgesSlowly:   populationtest.Leaving(t, genome.Baby, 225),
		population.AgesAsBefore: populationtest.Leaving(t, genome.Adult, 100),
	} {
		plan := populationtest.Plan(12, creature.Founder(), mutant, mutant)
		plan.Settings.Mutation = genome.Rates{}
		w := newRun(t, plan, 1)
		populationtest.Live(w, 1)
		sweeps := w.Standings().Spreading
		if len(sweeps) != 1 || sweeps[0].Ageing != want || sweeps[0].Creature != 3 || sweeps[0].Share == 1 {
			t.Errorf("want one %q sweep from creature 3, got %+v", want, sweeps)
		}
	}
}

func TestASweepFollowsItsCarriersDownThePedigree(t *testing.T) {
	mutant := populationtest.Ageless(t)
	plan := populationtest.Plan(24, creature.Founder(), mutant, mutant)
	plan.Settings.Mutation = genome.Rates{}
	w := newRun(t, plan, 0)
	populationtest.Live(w, 12)
	carriers := slices.DeleteFunc(slices.Clone(w.Members()), func(m *wild.Member) bool { return m.Genome.Len() != mutant.Len() })
	sweeps := append(w.TakeRecords().Sweeps, w.Standings().Spreading...)
	if want := float64(len(carriers)) / float64(len(w.Members())); len(sweeps) != 1 || sweeps[0].Share != want {
		t.Fatalf("%.2f of the living carry it, but the sweeps are %+v", want, sweeps)
	}
	if s := sweeps[0]; s.Share < 1 && s.Carriers.Count+s.Others.Count != w.Progress().Deaths.Total() {
		t.Errorf("%+v does not account for %d deaths", s, w.Progress().Deaths.Total())
	}
}

func TestDistantGenomesAreSpeciesApart(t *testing.T) {
	links := 0
	distant := populationtest.Without(t, func(v genome.Value) bool {
		if _, ok := v.(*genome.Link); ok {
			links++
			return links%2 == 0
		}
		return false
	})
	w := newRun(t, populationtest.Plan(12, creature.Founder(), distant, populationtest.Ageless(t)), 1)
	var species []population.SpeciesID
	for _, m := range w.Members()[:6] {
		species = append(species, m.Species)
	}
	if all := w.TakeRecords().Species; !slices.Equal(species, []population.SpeciesID{1, 1, 2, 2, 1, 1}) || len(all) != 2 || all[0].Name == all[1].Name {
		t.Errorf("got %v among %v", species, all)
	}
}
