package brain_test

import (
	"slices"
	"testing"

	"savannah/brain"
	"savannah/genome"
)

// These tests hold the brain's departures from Creatures 1. In the game:
//
//   - Mode 2 rejects a window of the shuffled sources that has two from one exclusive lobe.
//     We skip the second, so a cell finds a new set more often.
//   - Mode 2 rests for a tick after the lowest loose cell. We start again at once.
//   - A cell that loses a dendrite counts as active for that tick. Ours does not.
//   - "end" as an operand reads 0, so "64 PLUS end 255" gives 255. Ours ends the rule at 64.
//   - With both classes in mode 2, a cell rewires both when either is loose. Ours rewire apart.
//   - A lobe that reads itself sees this tick's outputs of earlier cells. Ours sees them as its turn began.
//
// The seventh is in the chemistry: a receptor of chemical 0 writes its nominal value once in
// the game, and on every tick here.

// alwaysLoose is a class whose dendrites never have strength, even after they move.
func alwaysLoose(count uint8) genome.DendriteClass {
	return genome.DendriteClass{MinCount: count, MaxCount: count, MinLTW: 9, MaxLTW: 9, Migration: 2}
}

// There are nine active sources in three exclusive lobes, so many a shuffle has a clash in every window of three.
func TestWholeCellMigrationSkipsASourceThatClashes(t *testing.T) {
	class := alwaysLoose(3)
	class.MinStrength, class.MaxStrength, class.LossPeriod, class.LossRule = 1, 1, 1, genome.Rule{genome.OpOne}
	genes := learner(1, 1, class)
	genes[genome.DecisionLobe].Classes[0].SourceLobe, genes[genome.PerceptionLobe].Width = genome.PerceptionLobe, 20
	for _, lobe := range []int{genome.SourceLobe, genome.VerbLobe, genome.NounLobe} {
		genes[lobe].Width, genes[lobe].Height, genes[lobe].Rest, genes[lobe].PerceptionLink = 3, 1, 255, 2
	}
	for seed := range uint64(50) {
		b := brain.New(genes, seed)
		b.Tick()
		b.Tick()
		var lobes []uint8
		for _, source := range b.State().Classes[0].SourceLow {
			lobes = append(lobes, source/3)
		}
		if slices.Sort(lobes); !slices.Equal(lobes, []uint8{0, 1, 2}) {
			t.Fatalf("seed %d: the cell reads lobes %v", seed, lobes)
		}
	}
}

func TestEndStopsARuleEvenAsAnOperand(t *testing.T) {
	genes := learner(1, 1, genome.DendriteClass{})
	genes[genome.DecisionLobe].StateRule = genome.Rule{genome.Op64, genome.OpPlus, genome.OpEnd, genome.Op255}
	b := brain.New(genes, 1)
	if b.Tick(); b.Lobe(genome.DecisionLobe).Output()[0] != 64 {
		t.Errorf("the output is %v", b.Lobe(genome.DecisionLobe).Output())
	}
}

func TestACellThatLosesADendriteIsNotActive(t *testing.T) {
	genes := learner(1, 1, genome.DendriteClass{MinCount: 1, MaxCount: 1, MinStrength: 2, MaxStrength: 2, LossPeriod: 1, LossRule: genome.Rule{genome.OpOne}})
	genes[genome.DecisionLobe].StateRule = genome.Rule{genome.Op255}
	b := brain.New(genes, 1)
	for tick, want := range []uint8{1, 0, 1} {
		if b.Tick(); b.State().Lobes[genome.DecisionLobe].Active[0] != want {
			t.Errorf("on tick %d the cell's activity is not %d", tick+1, want)
		}
	}
}

func TestTwoClassesMigrateApart(t *testing.T) {
	genes := learner(1, 1, alwaysLoose(1))
	sound := &genes[genome.DecisionLobe].Classes[1]
	*sound = genes[genome.DecisionLobe].Classes[0]
	sound.MinStrength, sound.MaxStrength, genes[genome.DriveLobe].Rest = 9, 9, 255
	b := brain.New(genes, 1)
	moved := [2]bool{}
	for range 5 {
		b.Tick()
		for i, class := range b.State().Classes {
			moved[i] = moved[i] || class.SourceLow[0] != 0
		}
	}
	if moved != [2]bool{true, false} {
		t.Errorf("whether the loose class and the sound one moved: %v", moved)
	}
}

func TestWholeCellMigrationWrapsWithoutAPause(t *testing.T) {
	b := brain.New(learner(2, 1, alwaysLoose(1)), 1)
	for tick, want := range []int{1, 0, 1, 0} {
		if b.Tick(); b.State().Classes[0].LastRewired != want {
			t.Errorf("tick %d is not cell %d's turn", tick+1, want)
		}
	}
}

func TestALobeReadsItselfAsItsTurnBegan(t *testing.T) {
	genes := learner(2, 1, genome.DendriteClass{MinCount: 40, MaxCount: 40, Fanout: 1, MinLTW: 255, MaxLTW: 255, MinStrength: 1, MaxStrength: 1})
	lobe := &genes[genome.DecisionLobe]
	lobe.Classes[0].SourceLobe, lobe.StateRule = genome.DecisionLobe, genome.Rule{genome.Op64, genome.OpPlus, genome.OpType0}
	b := brain.New(genes, 1)
	for _, want := range [][]uint8{{64, 64}, {255, 255}} { // in the game the second cell reaches 255 a tick sooner
		if b.Tick(); !slices.Equal(b.Lobe(genome.DecisionLobe).Output(), want) {
			t.Errorf("the outputs are %v, want %v", b.Lobe(genome.DecisionLobe).Output(), want)
		}
	}
}
