package names_test

import (
	"fmt"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/names"
)

func TestEveryByteReadsBack(t *testing.T) {
	for b := range 256 {
		if r, err := names.ParseRate(names.Rate(genome.Rate(b))); err != nil || int(r) != b {
			t.Errorf("rate %d: %d, %v", b, r, err)
		}
		if w, err := names.ParseWeight(names.Weight(genome.Weight(b))); err != nil || w != genome.Weight(b) {
			t.Errorf("weight %d: %d, %v", b, w, err)
		}
		if c, err := names.Chemicals.Find(names.Chemicals.Name(b)); err != nil || c != b {
			t.Errorf("chemical %d: %d, %v", b, c, err)
		}
	}
}

func TestNamesAgreeWithTheConstants(t *testing.T) {
	brain := names.Of(genometest.Sample(t))
	body := func(site uint8) genome.Locus {
		return genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.SavannahTissue, Site: site}
	}
	for _, c := range [][2]string{
		{names.Chemical(genome.FirstReducer + genome.DriveThirst), "thirst-reducer"},
		{names.Chemical(genome.Reward), "reward"},
		{names.Chemical(genome.DecASH2), "decash2"},
		{names.Events.Name(genome.EventMated), "mated"},
		{names.Ops.Name(int(genome.OpInhibit)), "inhibit"},
		{brain.Locus(names.EmitterLoci, body(genome.EggSite)), "body.egg"},
		{brain.Locus(names.ReceptorLoci, body(genome.GrowthSite)), "body.growth"},
		{brain.Cell(genome.Cell{Lobe: genome.AttentionLobe, Index: 23}), "attention.predator"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestHalfLivesMatchTheArithmetic(t *testing.T) {
	for _, ticks := range []float64{14, 27, 110, 880} {
		rate, _ := names.ParseRate(fmt.Sprint(ticks, " ticks"))
		level, tick := 1.0, uint32(0)
		for ; level > 0.5; tick++ {
			if rate.Due(tick) {
				level *= float64(rate.Keep()) / 65536
			}
		}
		if ratio := float64(tick) / ticks; ratio < 0.95 || ratio > 1.05 {
			t.Errorf("%v ticks really takes %d", ticks, tick)
		}
	}
}

func TestANameInTwoLobesNeedsItsLobe(t *testing.T) {
	brain := names.Of(genometest.Sample(t, `"senses = sense water x9",`, `"senses = sense water x9", "senses = fat",`, "[[link]]", "[[binding]]\nbinding = 'concept = fat'\n[[link]]"))
	if _, err := brain.ParseCell("fat"); err == nil || !strings.Contains(err.Error(), "senses[1] or senses[17]") {
		t.Errorf("got %v", err)
	}
	if got := brain.Cell(genome.Cell{Lobe: genome.ConceptLobe}); got != "concept.fat" {
		t.Errorf("got %q", got)
	}
}

func Example() {
	reaction, _ := names.ParseEquation("starch -> 2 glucose")
	fmt.Println(reaction.Products[0], names.HalfLife(56))
	_, err := names.Chemicals.Find("glucos")
	fmt.Println(err)
	// Output:
	// {58 2} 27 ticks
	// no chemical is called "glucos"; did you mean "glucose"?
}

func TestAGenomeIsNotNamedAfterTheOneBefore(t *testing.T) {
	g, cell := genometest.Sample(t), genome.Cell{Lobe: genome.ConceptLobe, Index: 1}
	for _, name := range []string{"first", "second", "second", "first"} {
		label := genome.NewGene(&genome.Binding{First: cell, Count: 1, Role: genome.RoleLabel, Name: name})
		if got := names.OfGenes(append(g.Genes(), label), g.Meanings()).Cell(cell); got != name {
			t.Errorf("the cell labelled %s is called %s", name, got)
		}
	}
}
