package lab_test

import (
	"encoding/json"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/lab"
)

func TestExportsExpressTheChemistryThatTheGameDid(t *testing.T) {
	type counts struct{ Receptors, Emitters, Reactions int }
	var expected map[string]counts
	if err := json.Unmarshal(genometest.RealFile(t, "exp/expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		export, err := genome.ParseExport(genometest.RealFile(t, "exp/"+name))
		if err != nil {
			t.Fatal(err)
		}
		e := lab.Expressed(export.Genome, export.Sex, export.Stage)
		if got := (counts{len(e.Receptors), len(e.Emitters), len(e.Reactions)}); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestARealNornIsHealthyUntilItsGenesAreSpoiled(t *testing.T) {
	mum := genometest.Real(t, "c1/mum1.gen")
	if defects := check(t, mum, nil); defects != nil {
		t.Errorf("found %+v", defects)
	}
	perverse, _ := edited(t, mum, func(s *genome.Stimulus) bool {
		s.Doses = [len(s.Doses)]genome.Dose{{Chemical: genome.Punishment, Amount: 64}}
		return s.Event == genome.EventHandPats
	})
	if defects := check(t, perverse, nil); len(defects) == 0 || defects[0].Fault != lab.PetsPunish {
		t.Errorf("when pets punish it, found %+v", defects)
	}
}
