package creature_test

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
)

// largest is a genome at the limit of dendrites, all reading one full-sized lobe in which
// every cell fires, with a full queue of instincts at each stage up to adulthood.
func largest(t testing.TB, class genome.DendriteClass) *genome.Genome {
	t.Helper()
	const side, source, lobes = 63, genome.ConceptLobe, 6
	busy := genome.Rule{genome.Op255, genome.OpPlus, genome.OpType0, genome.OpPlus, genome.OpType1}
	class.SourceLobe, class.Fanout, class.MinLTW, class.MaxLTW = source, 8, 10, 200
	class.MaxCount = genome.MaxDendrites / (side * side * 2 * lobes)
	class.MinCount = class.MaxCount
	var genes []genome.Gene
	for place := range source + 1 + lobes {
		lobe := genome.Lobe{Width: 8, Height: 8, Gain: 255, StateRule: busy, Savannah: true}
		if place >= source {
			lobe.Width, lobe.Height = side, side
		}
		if place > source {
			lobe.Classes = [2]genome.DendriteClass{class, class}
		}
		genes = append(genes, genome.NewGene(&lobe))
	}
	for i := range creature.InstinctQueue * int(genome.Adult+1) {
		header := genome.Header{Identity: genome.Identity{ID: uint16(i)}, Stage: genome.Stage(i / creature.InstinctQueue)}
		genes = append(genes, genome.MakeGene(header, &genome.Instinct{Verb: 1}))
	}
	g, err := genome.Assemble(genome.NewestTag(), genes, "")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// BenchmarkLargest hatches the largest brains that a genome may ask for: one that only
// listens, one that also learns at every dendrite, and one that loses them all on every other tick.
func BenchmarkLargest(b *testing.B) {
	one, eager := genome.Rule{genome.OpOne}, genome.Rule{genome.OpInput, genome.OpPlus, genome.OpSTW, genome.OpTimes, genome.OpState}
	for _, brain := range []struct {
		name  string
		class genome.DendriteClass
	}{
		{"listening", genome.DendriteClass{MinStrength: 9, MaxStrength: 9}},
		{"learning", genome.DendriteClass{MinStrength: 9, MaxStrength: 9, STWRelax: 16, LTWPeriod: 1, SusceptibilityRule: eager, ReinforcementRule: eager}},
		{"losing", genome.DendriteClass{Migration: 1, GainPeriod: 2, GainRule: one, LossPeriod: 1, LossRule: one}},
	} {
		g := largest(b, brain.class)
		b.Run(brain.name, func(b *testing.B) {
			for b.Loop() {
				creature.Hatch(g, genome.Male, 1)
			}
		})
		b.Run(brain.name+"-adult", func(b *testing.B) {
			for b.Loop() {
				creature.Hatch(g, genome.Male, 1).GrowTo(genome.Adult)
			}
		})
	}
}
