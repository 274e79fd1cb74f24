package biochem_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"savannah/biochem"
	"savannah/genome"
	"savannah/genome/genometest"
)

// body has a byte for every body locus and for a lobe's first twenty sites.
type body map[genome.Locus]*uint8

func (b body) ReceptorLocus(locus genome.Locus) *uint8 {
	if locus.Organ == genome.BrainOrgan && locus.Site >= 20 {
		return nil
	}
	if b[locus] == nil {
		b[locus] = new(uint8)
	}
	return b[locus]
}

func (b body) EmitterLocus(locus genome.Locus) *uint8 { return b.ReceptorLocus(locus) }

func grownTo(g *genome.Genome, sex genome.Sex, stage genome.Stage, b body) *biochem.Chemistry {
	c := biochem.New()
	for s := range stage + 1 {
		e := g.Express(sex, s)
		c.Express(&e, b)
	}
	return c
}

func Example() {
	const hunger, saccharin, reward = 3, 35, 49
	chemistry := biochem.New()
	chemistry.Express(&genome.Expression{
		Concentrations: []genome.Concentration{{Chemical: hunger, Amount: 200}},
		Reactions: []genome.Reaction{{
			Reactants: [2]genome.Dose{{Chemical: saccharin, Amount: 1}, {Chemical: hunger, Amount: 1}},
			Products:  [2]genome.Dose{{Chemical: reward, Amount: 1}},
		}},
	}, body{})

	chemistry.Add(genome.Dose{Chemical: saccharin, Amount: 60})
	chemistry.Tick()
	fmt.Println("hunger", chemistry.Levels[hunger], "reward", chemistry.Levels[reward])
	// Output: hunger 140 reward 60
}

func TestCountsMatchWhatTheGameBuilt(t *testing.T) {
	type counts struct{ Receptors, Emitters, Reactions int }
	var expected map[string]counts
	if err := json.Unmarshal(genometest.RealFile(t, "exp/expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	for name, data := range genometest.RealFiles(t, "exp/*.exp") {
		export, err := genome.ParseExport(data)
		if err != nil {
			t.Fatal(name, err)
		}
		c := grownTo(export.Genome, export.Sex, export.Stage, body{})
		if got := (counts{len(c.Receptors()), len(c.Emitters()), len(c.Reactions())}); got != expected[name] {
			t.Errorf("%s has %+v, want %+v", name, got, expected[name])
		}
	}
}

func TestRestoreRefusesTheWrongNumberOfChemicals(t *testing.T) {
	c := biochem.New()
	c.Levels[7] = 9
	if err := c.Restore(biochem.State{Levels: make([]uint8, 255)}); err == nil || c.Levels[7] != 9 {
		t.Errorf("error %v, level %d; want an error and no change", err, c.Levels[7])
	}
}

func TestTickAllocatesNothing(t *testing.T) {
	c, genes := biochem.New(), newChance(1).expression()
	c.Express(&genes, body{})
	if allocations := testing.AllocsPerRun(100, c.Tick); allocations != 0 {
		t.Errorf("a tick makes %v allocations", allocations)
	}
}

// The dose is a drive's raiser or reducer, or starch, as a stimulus would give.
func BenchmarkTick(b *testing.B) {
	for name, stage := range map[string]genome.Stage{"baby": genome.Baby, "adult": genome.Adult} {
		b.Run(name, func(b *testing.B) {
			loci := body{}
			c := grownTo(genometest.Real(b, "c1/mum1.gen"), genome.Female, stage, loci)
			*loci.EmitterLocus(genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.SensorimotorTissue}) = 255
			for t := 0; b.Loop(); t++ {
				if t%8 == 0 {
					c.Add(genome.Dose{Chemical: genome.Chemical([...]int{17, 33, 57}[t/8%3] + t/24%13*min(2-t/8%3, 1)), Amount: 40})
				}
				c.Tick()
			}
		})
	}
}

func BenchmarkExpress(b *testing.B) {
	genes, loci := genometest.Real(b, "c1/mum1.gen").Express(genome.Female, genome.Baby), body{}
	b.ReportAllocs()
	for b.Loop() {
		biochem.New().Express(&genes, loci)
	}
}

// This departs from Creatures 1, which writes the nominal value once.
func TestAReceptorOfNoChemicalHoldsItsLocus(t *testing.T) {
	loci, chemistry, locus := body{}, biochem.New(), genome.Locus{Organ: genome.BodyOrgan}
	chemistry.Express(&genome.Expression{Receptors: []genome.Receptor{{Locus: locus, Nominal: 70}}}, loci)
	for range 2 {
		*loci[locus] = 5
		if chemistry.Tick(); *loci[locus] != 70 {
			t.Errorf("the locus is %d", *loci[locus])
		}
	}
}
