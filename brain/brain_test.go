package brain_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"savannah/brain"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/cache"
	"savannah/internal/speed"
)

// learner has the input lobes and one more, with a class that reads a 20×20 drive lobe.
func learner(width, height uint8, class genome.DendriteClass) []genome.Lobe {
	lobes := inputLobes()
	lobes[genome.DriveLobe].Width, lobes[genome.DriveLobe].Height = 20, 20
	class.SourceLobe = genome.DriveLobe
	return append(lobes, genome.Lobe{
		Width: width, Height: height, Gain: 255, StateRule: genome.Rule{genome.OpType0},
		Classes: [2]genome.DendriteClass{class},
	})
}

func dendritesOf(b *brain.Brain, cell int) []brain.Dendrite {
	return b.DendritesOf(genome.Cell{Lobe: genome.DecisionLobe, Index: uint16(cell)})
}

func TestFirstWiringKeepsToItsGene(t *testing.T) {
	b := brain.New(learner(10, 10, genome.DendriteClass{
		MinCount: 30, MaxCount: 30, Fanout: 2, MinLTW: 10, MaxLTW: 12, MinStrength: 5, MaxStrength: 6,
	}), 1)
	offsets, values := map[[2]int]bool{}, map[[2]uint8]bool{}
	for cell := range 100 {
		centre := cell * 400 / 100
		for i, d := range dendritesOf(b, cell) {
			source := int(d.Source.Index)
			dx, dy := source%20-centre%20, source/20-centre/20
			if i == 0 && source != centre || max(dx, -dx, dy, -dy) > 2 ||
				d.STW != d.LTW || d.LTW < 10 || d.LTW > 12 || d.Strength < 5 || d.Strength > 6 {
				t.Fatalf("cell %d has the dendrite %+v", cell, d)
			}
			offsets[[2]int{dx, dy}], values[[2]uint8{d.LTW, d.Strength}] = true, true
		}
	}
	if len(offsets) != 25 || len(values) != 6 || b.Dendrites() != 3000 || b.Neurons() != 540 {
		t.Errorf("%d offsets, %d pairs of values, %d dendrites and %d neurons; want 25, 6, 3000 and 540",
			len(offsets), len(values), b.Dendrites(), b.Neurons())
	}
}

func TestSpreadsShapeTheCounts(t *testing.T) {
	// The chances, in ninths, of one, two and three dendrites.
	for spread, ninths := range [][3]float64{{3, 3, 3}, {3, 5, 1}, {3, 4, 2}, {2, 4, 3}} {
		counts := brain.New(learner(63, 63, genome.DendriteClass{MinCount: 1, MaxCount: 3, Spread: uint8(spread)}), 1).State().Classes[0].Counts
		var got [3]float64
		for _, count := range counts {
			got[count-1] += 9 / float64(len(counts))
		}
		for i := range got {
			if math.Abs(got[i]-ninths[i]) > 0.25 {
				t.Errorf("spread %d gives %.1f ninths, want %v", spread, got, ninths)
			}
		}
	}
}

func TestABrainWithoutLobesIsInert(t *testing.T) {
	b := brain.New(nil, 1)
	b.Wire([]genome.Link{{Weight: 1}})
	b.Footprint(new(cache.Footprint))
	b.Tick()
	if b.ReceptorLocus(0, 0) != nil || b.EmitterLocus(0, 0) != nil || b.Dendrites() != 0 || b.Clone().Restore(b.State()) != nil {
		t.Error("it has a locus or a dendrite, or refuses its own state")
	}
}

func TestEmitterLociReachSixteenOutputs(t *testing.T) {
	genes := learner(4, 1, genome.DendriteClass{})
	b := brain.New(genes, 1)
	if b.EmitterLocus(genome.DriveLobe, brain.OutputSite+15) != &b.Lobe(genome.DriveLobe).Output()[15] {
		t.Error("the last site is not the sixteenth output")
	}
	if b.EmitterLocus(genome.DriveLobe, brain.OutputSite+16) != nil || b.EmitterLocus(genome.DecisionLobe, brain.OutputSite+4) != nil {
		t.Error("a site past the sixteenth cell, or past the lobe, is live")
	}
	if b.Lobe(genome.DecisionLobe).Gene() != genes[genome.DecisionLobe] {
		t.Error("the lobe has another gene")
	}
}

func TestRestoreRefusesAStateThatDoesNotFit(t *testing.T) {
	genes := learner(4, 1, genome.DendriteClass{MinCount: 2, MaxCount: 3, MaxLTW: 200})
	for cause, spoil := range map[string]func(*brain.State){
		"PCG":                  func(s *brain.State) { s.Random = nil },
		"6 lobes":              func(s *brain.State) { s.Lobes = s.Lobes[1:] },
		"0 dendrite classes":   func(s *brain.State) { s.Classes = nil },
		"not one of 400 cells": func(s *brain.State) { s.Lobes[1].Active = nil },
		"not one for 4 cells":  func(s *brain.State) { s.Classes[0].LastRewired = 4 },
		"a cell with 4":        func(s *brain.State) { s.Classes[0].Counts[0] = 4 },
		"has 0 values":         func(s *brain.State) { s.Classes[0].Strength = nil },
		"of a lobe of 400":     func(s *brain.State) { s.Classes[0].SourceHigh[0] = 2 },
		"genes cannot":         func(s *brain.State) { s.Classes[0].STW[0]++ },
	} {
		b, state := brain.New(genes, 1), brain.New(genes, 2).State()
		before := b.State()
		spoil(&state)
		if err := b.Restore(state); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got the error %v, want one with %q", err, cause)
		}
		if !reflect.DeepEqual(b.State(), before) {
			t.Errorf("%s: the brain changed", cause)
		}
	}
}

func TestABrainLargerThanTheWorkspaceEqualsTheOracle(t *testing.T) {
	p := newPair(learner(32, 32, genome.DendriteClass{
		MinCount: 130, MaxCount: 140, Fanout: 8, MaxLTW: 9, MinStrength: 1, MaxStrength: 250, Migration: 1,
		SusceptibilityRule: genome.Rule{genome.OpInput, genome.OpPlus, genome.OpSTW},
		LossRule:           genome.Rule{genome.OpInput}, LossPeriod: 1,
	}), 1)
	c := chance{rand.New(rand.NewPCG(1, 1))}
	for range 4 {
		p.stir(c)
		p.tickAndCompare(t)
	}
}

// Every cell is active and loose, and nearly every source is some other cell's already.
func TestACrowdedRewiringEqualsTheOracle(t *testing.T) {
	genes := learner(20, 20, genome.DendriteClass{MinCount: 1, MaxCount: 1, Migration: 2})
	genes[genome.DriveLobe].Rest, genes[genome.DecisionLobe].StateRule = 255, genome.Rule{genome.Op255}
	p := newPair(genes, 1)
	for range 6 {
		p.tickAndCompare(t)
	}
}

func TestAPerceptionCellIsTracedToWhatItCopies(t *testing.T) {
	genes := inputLobes()
	genes[genome.PerceptionLobe].Width, genes[genome.DriveLobe].PerceptionLink, genes[genome.NounLobe].PerceptionLink = 20, 2, 1
	b := brain.New(genes, 1)
	for cell, want := range map[genome.Cell]genome.Cell{
		{Index: 7}: {Lobe: genome.DriveLobe, Index: 7}, {Index: 8}: {Lobe: genome.NounLobe},
		{Index: 16}: {Index: 16}, {Lobe: genome.VerbLobe}: {Lobe: genome.VerbLobe},
	} {
		if got := b.CopiedFrom(cell); got != want {
			t.Errorf("%v copies %v, want %v", cell, got, want)
		}
	}
}

func TestRealBrainsEqualTheOracle(t *testing.T) {
	for name := range genometest.RealFiles(t, "c1/*.gen") {
		p, c := newPair(realLobes(t, name), 1), chance{rand.New(rand.NewPCG(1, 1))}
		for range 40 {
			p.stir(c)
			p.tickAndCompare(t)
		}
	}
}

// lively is a fixed random brain that has run for a while, with its input.
func lively(seed uint64) (*brain.Brain, func()) {
	c := chance{rand.New(rand.NewPCG(seed, 0))}
	b := brain.New(c.lobes(), seed)
	b.Wire(c.links())
	step := func() {
		for i := range b.Lobes() {
			b.Lobe(i).State()[c.IntN(b.Lobe(i).Cells())] = c.below(256)
			*b.ReceptorLocus(uint8(i), brain.ChemicalSite+c.below(4)) = c.below(256)
		}
		b.Tick()
	}
	for range 100 {
		step()
	}
	return b, step
}

// Saved runs resume to the same state only while this holds, on every build.
func TestBrainsGrowAndRunAsTheyAlwaysHave(t *testing.T) {
	hash := sha256.New()
	for seed := range uint64(20) {
		b, _ := lively(seed)
		s := b.State()
		_, _ = fmt.Fprintf(hash, "{%v %v %v %v %v}", s.Tick, s.Random, s.Frozen, s.Lobes, s.Classes)
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "a797582862f956c5"; got != want {
		t.Errorf("the states hash to %s, want %s", got, want)
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	for seed := range uint64(20) {
		_, step := lively(seed)
		if allocations := testing.AllocsPerRun(200, step); allocations != 0 {
			t.Errorf("brain %d makes %v allocations in a tick", seed, allocations)
		}
	}
}

// The benchmark would flatter a brain that the standard input left idle.
func TestTheStandardExerciseMakesANornLearn(t *testing.T) {
	b := brain.New(realLobes(t, "mum1.gen"), 1)
	before := b.State()
	speed.NewExercise(b).Run(speed.WarmUpTicks + speed.TimedTicks)
	after := b.State()
	if slices.Max(after.Lobes[genome.ConceptLobe].Output) == 0 || slices.Equal(before.Classes[0].LTW, after.Classes[0].LTW) {
		t.Error("no concept fires, or no long-term weight has changed")
	}
}
