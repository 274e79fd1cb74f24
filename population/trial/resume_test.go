package trial

import (
	"slices"
	"testing"

	"savannah/creature"
)

func TestARunTakesUpAKindOfTraitThatItWasSavedWithout(t *testing.T) {
	founder := creature.Founder()
	resume := func(lacks func(Trait) bool) (*Run, error) {
		b, err := New(DefaultSettings(), founder)
		if err != nil {
			t.Fatal(err)
		}
		b.Generations, b.Base, b.Champion = 1, founder, founder
		b.Traits = slices.DeleteFunc(b.traitsOf(founder.Genes()), lacks)
		for i := range b.Traits {
			b.Traits[i].Scale = 2
		}
		return Resume(func(state any) error { state.(*runState).Breeder = b; return nil }, 1)
	}
	run, err := resume(func(t Trait) bool { return t.Site == emitterGain })
	if err != nil {
		t.Fatal(err)
	}
	traits := run.state.Breeder.Traits
	if !slices.ContainsFunc(traits, func(t Trait) bool { return t.Site == emitterGain }) ||
		slices.ContainsFunc(traits, func(t Trait) bool { return (t.Scale == 1) != (t.Site == emitterGain) }) {
		t.Error("the new traits should be fresh, and the others as they were saved")
	}
	if _, err := resume(func(t Trait) bool { return t.Gene == traits[0].Gene }); err == nil {
		t.Error("a run that has lost one trait of a kind was accepted")
	}
}
