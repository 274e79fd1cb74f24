package runs_test

import (
	"path/filepath"
	"slices"
	"testing"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/world"
)

func TestAnExportedCreatureKnowsItsForebears(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.LiveAndSave(t, f, 4)
	members := f.Run.(*wild.Run).Members()
	youngest := members[len(members)-1]
	in, err := f.Individual(youngest.ID)
	savestest.NoError(t, err)
	if !slices.Contains(in.Ancestry, population.Ancestor{Relation: "father", Name: youngest.FatherName}) || in.Body.Age != youngest.Creature.Age() {
		t.Errorf("%+v came out as %+v", youngest, in)
	}
}

func TestAnAdoptedCreatureKeepsItsGenerationAndAncestry(t *testing.T) {
	brought := []population.Ancestor{
		{Relation: "mother", Name: "Ifa", Genome: "0123456789abcdef"}, {Relation: "mother's father", Name: "Kito"},
		{Relation: "mother's father's father", Name: "Bako"}, {Relation: "father", Name: "Juru"},
	}
	mother, body := savestest.Pupil(), world.NewBody(world.Female, 0)
	body.Pregnancy = world.Embryo{ID: 1, Provision: world.One}
	path := filepath.Join(t.TempDir(), "asha.creature")
	savestest.NoError(t, saves.WriteCreature(path, saves.KeepExisting,
		&population.Individual{Name: "Asha", Generation: 900, Ancestry: brought, Creature: mother, Body: &body, Embryo: mother.Genome()}))
	profile, err := saves.Load(path)
	savestest.NoError(t, err)
	f := savestest.CreateRun(t)
	asha, err := f.Run.(*wild.Run).Adopt(profile.AsIndividual())
	savestest.NoError(t, err)
	savestest.NoError(t, f.Save())

	f = savestest.Reopen(t, f)
	wild := f.Run.(*wild.Run)
	in, err := f.Individual(asha.ID)
	savestest.NoError(t, err)
	if m := wild.Member(asha.ID); in.Generation != 900 || !slices.Equal(in.Ancestry, brought) || m.MotherName != "Ifa" || m.FatherName != "Juru" {
		t.Errorf("she is of generation %d, from %s and %s, with %v", in.Generation, m.MotherName, m.FatherName, in.Ancestry)
	}

	for wild.Progress().Births == 0 && wild.Progress().Days < 2 {
		wild.Step()
	}
	savestest.NoError(t, f.Save())
	in, err = f.Individual(asha.ID + 1)
	savestest.NoError(t, err)
	want := []population.Ancestor{
		{Relation: "mother", Name: "Asha"}, {Relation: "mother's mother", Name: "Ifa", Genome: "0123456789abcdef"},
		{Relation: "mother's mother's father", Name: "Kito"}, {Relation: "mother's father", Name: "Juru"},
	}
	if in.Generation != 901 || !slices.Equal(in.Ancestry, want) {
		t.Errorf("her child is of generation %d, with %v", in.Generation, in.Ancestry)
	}

	// Or else --generations, which counts from the run's start, would be met at once.
	f = savestest.Reopen(t, f)
	savestest.LiveAndSave(t, f, 1)
	if p := f.Run.Progress(); p.Generations != 0 {
		t.Errorf("the run has leapt to generation %d", p.Generations)
	}
}
