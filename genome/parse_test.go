package genome_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"reflect"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
)

// gene spells out a gene for either sex from hatching, with every flag.
func gene(geneType, subtype byte, body ...byte) string {
	return "gene" + string(append([]byte{geneType, subtype, 1, 0, 0, 7}, body...))
}

func lobeGene(width, height byte) string {
	return gene(0, 0, append([]byte{60, 200, width, height}, make([]byte, 108)...)...)
}

func parse(t testing.TB, genes ...string) *genome.Genome {
	t.Helper()
	g, err := genome.Parse([]byte(strings.Join(genes, "") + "gend"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func export(genes string, sex byte) string {
	return "\xff\xff\x01\x00\x08\x00Creature owned by Ann\xff\xff\x01\x00\x07\x00CGenome" +
		string(binary.LittleEndian.AppendUint32(nil, uint32(len(genes)))) + "1ABC" + string([]byte{sex, 0, 0, 0, 3}) + genes + "Ann's address"
}

func TestStaleBytesAreKeptButDoNotCount(t *testing.T) {
	data := []byte(gene(1, 4, 5, 6) + "gend" + gene(1, 4, 7, 8) + "gend")
	g, err := genome.Parse(data)
	if err != nil || g.Len() != 1 || !bytes.Equal(g.File(), data) || g.ID() != parse(t, gene(1, 4, 5, 6)).ID() {
		t.Errorf("got %v, %v", g, err)
	}
}

func TestExportGivesOnlyGenomeSexAndStage(t *testing.T) {
	genes := gene(1, 4, 5, 6) + "gend"
	e, err := genome.ParseExport([]byte(export(genes, 2)))
	if err != nil || string(e.Genome.Bytes()) != genes || e.Sex != genome.Female || e.Stage != genome.Youth {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	many := func(n int, gene string) string { return strings.Repeat(gene, n) + "gend" }
	dense := []byte(lobeGene(63, 63))
	dense[10+19], dense[10+20] = 255, 255
	whole := export(many(1, gene(1, 4, 5, 6)), 1)
	for _, c := range []struct {
		data  string
		cause error
		words string
	}{
		{"hello", genome.ErrNotGenome, "does not open"},
		{"dna2gene", genome.ErrOtherGame, "Creatures 2"},
		{"dna3gene", genome.ErrOtherGame, "Creatures 3"},
		{many(40, gene(1, 4, 0, 5, 6)), genome.ErrOtherGame, "Creatures 2"},
		{export(many(40, gene(1, 4, 0, 5, 6)), 1), genome.ErrOtherGame, "Creatures 2"},
		{"sav2gend", genome.ErrNewer, "upgrade"},
		{gene(1, 4, 5, 6), genome.ErrDamaged, "truncated"},
		{whole[:len(whole)-20], genome.ErrDamaged, "truncated"},
		{many(20, gene(1, 4, 5)), genome.ErrDamaged, "too short"},
		{strings.Repeat(gene(1, 4, 5, 6), 99) + many(20, gene(1, 4, 5, '\r', '\n')), genome.ErrDamaged, "too long"},
		{many(9, gene(1, 4, []byte("\x05\uFFFD")...)), genome.ErrDamaged, "UTF-8"},
		{"sav1" + many(1, gene(9, 0)), genome.ErrDamaged, "unknown type"},
		{many(genome.MaxGenes+1, gene(1, 4, 5, 6)), genome.ErrTooLarge, "genes"},
		{"sav1" + many(genome.MaxLinks+1, gene(4, 0, make([]byte, 12)...)), genome.ErrTooLarge, "links"},
		{"sav1" + many(genome.MaxBindings+1, gene(5, 0, make([]byte, 6)...)), genome.ErrTooLarge, "bindings"},
		{many(20, lobeGene(63, 63)), genome.ErrTooLarge, "cells"},
		{many(1, string(dense)), genome.ErrTooLarge, "dendrites"},
		{"gend" + strings.Repeat("\x00", genome.MaxBytes), genome.ErrTooLarge, "bytes"},
	} {
		if _, err := genome.Parse([]byte(c.data)); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%.30q: got %v, want %q", c.data, err, c.words)
		}
	}
}

func TestSavannahFileIsNeverMisread(t *testing.T) {
	g := genometest.Sample(t)
	file := g.File()
	for at := range file {
		flipped := bytes.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		for _, data := range [][]byte{flipped, file[:at]} {
			if got, err := genome.Parse(data); err == nil && got.ID() != g.ID() {
				t.Fatalf("damage at byte %d gave another genome", at)
			}
		}
	}
}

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

func FuzzParse(f *testing.F) {
	f.Add(genometest.Sample(f).Bytes())
	f.Add([]byte(export(lobeGene(1, 1)+gene(2, 5, 1)+"gend", 1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := genome.Parse(data); err == nil {
			mustFit(t, g)
			child, _ := genome.Cross(g, g, genome.Rates{Point: 0.1, Weight: 1, Slip: 1}, genometest.Rand(1))
			mustFit(t, child)
		}
	})
}
