package genome_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"savannah/genome"
	"savannah/genome/genometest"
)

func TestValuesWrapAsInTheGame(t *testing.T) {
	lobe := []byte(lobeGene(0, 70))
	copy(lobe[10+9:], []byte{31, 59})      // the state rule
	copy(lobe[10+18:], []byte{4, 200, 60}) // class 0's source and counts
	e := parse(t, string(lobe), lobeGene(1, 3), lobeGene(63, 63),
		gene(4, 5, 2, 5, 13, 49, 0, 0, 0, 3), // a receptor on lobe 5 of 3
		gene(1, 1, 3, 6, 0, 49, 0, 0, 0, 0),  // an emitter on the savannah's tissue
		gene(1, 2, 0, 1, 17, 2, 16, 3, 1, 4, 8),
		gene(1, 4, 9), // short, so its level is the "g" of the next mark
	).Express(genome.Male, genome.Baby)
	first, class := e.Lobes[0], e.Lobes[0].Classes[0]
	for _, c := range [][2]any{
		{[]uint8{first.X, first.Y, first.Width, first.Height}, []uint8{60, 8, 1, 8}},
		{first.StateRule, genome.Rule{genome.OpZero, genome.OpSpare1}},
		{[]uint8{class.SourceLobe, class.MinCount, class.MaxCount}, []uint8{1, 200, 204}},
		{[]int{e.Lobes[1].Cells(), int(e.Lobes[1].X), e.Lobes[2].Cells()}, []int{18, 58, 1024}},
		{e.Receptors[0], genome.Receptor{Locus: genome.Locus{Tissue: 2, Site: 13}, Chemical: 49, Subtract: true, Digital: true}},
		{e.Emitters[0], genome.Emitter{Locus: genome.DummyLocus, Chemical: 49, Period: 1}},
		{e.Reactions[0].Reactants, [2]genome.Dose{{Chemical: 1, Amount: 1}, {Chemical: 2, Amount: 2}}},
		{e.Concentrations[0], genome.Concentration{Chemical: 9, Amount: 'g'}},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("got %+v, want %+v", c[0], c[1])
		}
	}
}

func TestLobesGoByFileOrderWithCopiesLast(t *testing.T) {
	twin := []byte(lobeGene(2, 1))
	twin[7] = 1
	lobes := parse(t, string(twin), lobeGene(3, 1), strings.Repeat(lobeGene(40, 1), 30)).Express(genome.Female, genome.Baby).Lobes
	if len(lobes) != 32 || lobes[0].Width != 3 || lobes[31].Width != 2 {
		t.Errorf("%d lobes, the first %d wide", len(lobes), lobes[0].Width)
	}
	if n := len(parse(t, strings.Repeat(lobeGene(1, 1), 90)).Express(genome.Male, genome.Baby).Lobes); n != genome.MaxLobes {
		t.Errorf("%d lobes grew", n)
	}
}

func TestGenesWaitForTheirStageAndSex(t *testing.T) {
	g := genometest.Sample(t)
	for stage := range genome.Dead + 1 {
		for _, sex := range []genome.Sex{genome.Male, genome.Female} {
			if got, want := len(g.Express(sex, stage).Instincts) == 1, sex == genome.Female && stage == genome.Child; got != want {
				t.Errorf("sex %d at stage %d has the instinct: %v", sex, stage, got)
			}
		}
	}
}

func TestLooksCanBeSet(t *testing.T) {
	g := genometest.Sample(t)
	if got := g.Looks(genome.Male); got != (genome.Looks{Tail: 3, Colour: [3]uint8{150, 128, 128}}) {
		t.Errorf("the sample looks %+v", got)
	}
	want := genome.Looks{Head: 1, Body: 2, Legs: 3, Arms: 4, Tail: 5, Colour: [3]uint8{10, 20, 30}}
	if dressed, err := g.WithLooks(want); err != nil || dressed.Looks(genome.Female) != want {
		t.Errorf("not dressed: %v", err)
	}
}

// mustFit fails unless everything that a genome expresses exists in its brain.
func mustFit(t interface{ Fatalf(string, ...any) }, g *genome.Genome) {
	for _, sex := range []genome.Sex{genome.Male, genome.Female} {
		g.Looks(sex)
		lobes := g.Express(sex, genome.Baby).Lobes
		for stage := range genome.Dead {
			e := g.Express(sex, stage)
			var cells []genome.Cell
			for _, l := range e.Lobes {
				cells = append(cells, genome.Cell{Lobe: l.Classes[0].SourceLobe}, genome.Cell{Lobe: l.Classes[1].SourceLobe})
			}
			for _, l := range e.Links {
				cells = append(cells, l.From, l.To, l.Gate)
			}
			for _, b := range e.Bindings {
				cells = append(cells, genome.Cell{Lobe: b.First.Lobe, Index: b.First.Index + uint16(max(b.Count, 1)) - 1})
			}
			for _, c := range cells {
				if int(c.Lobe) >= len(lobes) || int(c.Index) >= lobes[c.Lobe].Cells() {
					t.Fatalf("there is no cell %v", c)
				}
			}
		}
	}
}

func TestMutantsFitTheirBrains(t *testing.T) {
	mutants := genometest.Mutants(genometest.Sample(t))
	rapid.Check(t, func(t *rapid.T) { mustFit(t, mutants.Draw(t, "genome")) })
}
