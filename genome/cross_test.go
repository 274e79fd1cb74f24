package genome_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
)

// ladder has n links, each with its own identity and all of one weight.
func ladder(t testing.TB, n int, weight genome.Weight) *genome.Genome {
	genes := make([]genome.Gene, n)
	for i := range genes {
		genes[i] = genome.MakeGene(genome.Header{Identity: genome.Identity{ID: uint16(i)}, Flags: genome.AllFlags}, &genome.Link{Weight: weight})
	}
	g, err := genome.Assemble(genome.Untagged, genes, "")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestFaithfulCrossCopiesRunsFromEachParent(t *testing.T) {
	child, mutations := genome.Cross(ladder(t, 2000, 1), ladder(t, 2000, 2), genome.Rates{}, genometest.Rand(1))
	if child.Len() != 2000 || mutations != nil {
		t.Fatalf("%d genes and %d mutations", child.Len(), len(mutations))
	}
	runs := []int{1}
	for i := 1; i < child.Len(); i++ {
		if child.Header(i).ID != uint16(i) {
			t.Fatalf("gene %d is out of place", i)
		}
		if !reflect.DeepEqual(child.Gene(i).Value(), child.Gene(i-1).Value()) {
			runs = append(runs, 0)
		}
		runs[len(runs)-1]++
	}
	if whole := runs[:len(runs)-1]; len(whole) < 20 || slices.Min(whole) < 10 || slices.Max(whole) > 100 {
		t.Errorf("runs of %v", runs)
	}
}

func TestErrorsComeAtTheGamesRates(t *testing.T) {
	const births, genes = 3000, 1000
	g, rng := ladder(t, genes, 0), genometest.Rand(2)
	var counts [3]float64
	for range births {
		child, mutations := genome.Cross(g, g, genome.GameRates(), rng)
		change := 0
		for _, m := range mutations {
			counts[m.Kind]++
			change += [...]int{genome.Duplication: 1, genome.Omission: -1}[m.Kind]
			if g.Carries(m) && m.Kind != genome.PointMutation {
				t.Fatalf("the parent carries its child's %v", m.Kind)
			}
		}
		if child.Len() != genes+change {
			t.Fatalf("%d genes after %v", child.Len(), mutations)
		}
	}
	slips := births * (genes/55.0 - 0.4) / 81 / 2
	for cause, want := range []float64{births * genes * 13.0 / 1601, slips, slips} {
		if math.Abs(counts[cause]-want) > 4*math.Sqrt(want) {
			t.Errorf("%v: %v, want about %.0f", genome.MutationKind(cause), counts[cause], want)
		}
	}
}

func TestChildCarriesItsMutationsAndTheParentDoesNot(t *testing.T) {
	g := ladder(t, 500, 5)
	child, mutations := genome.Cross(g, g, genome.Rates{Weight: 0.1}, genometest.Rand(3))
	if len(mutations) == 0 || genome.Distance(g, child) != float64(len(mutations))/500 {
		t.Fatalf("%d mutations at distance %v", len(mutations), genome.Distance(g, child))
	}
	for _, m := range mutations {
		if _, after := m.Genes(child.Meanings()); !child.Carries(m) || g.Carries(m) || after.Value().(*genome.Link).From != (genome.Cell{}) {
			t.Errorf("mutation %+v", m)
		}
	}
}

func TestFlagsProtectGenes(t *testing.T) {
	genes := ladder(t, 500, 0).Genes()
	for i, gene := range genes {
		genes[i] = gene.WithHeader(genome.Header{Identity: gene.Header().Identity})
	}
	g, _ := genome.Assemble(genome.SavannahTag, genes, "")
	if child, _ := genome.Cross(g, g, genome.Rates{Point: 1, Weight: 1, Slip: 1}, genometest.Rand(4)); child.ID() != g.ID() {
		t.Error("a locked gene changed")
	}
}

func TestMutationNeverSpellsAMark(t *testing.T) {
	g := parse(t, strings.Repeat(gene(1, 2, []byte("fenegdne?")...), 200))
	for seed := range uint64(20) {
		if child, _ := genome.Cross(g, g, genome.Rates{Point: 0.2}, genometest.Rand(seed)); child.Len() != 200 || child.ID() == g.ID() {
			t.Fatalf("the child has %d genes", child.Len())
		}
	}
}

func TestANornsGenesKeepTheirMeaningUnderTheTag(t *testing.T) {
	norn := parse(t, gene(4, 0, 1, 6, 0, 49, 0, 0, 0, 0), gene(5, 6, 0, 99))
	tagged := parse(t, "sav1")
	for seed := range uint64(8) {
		child, _ := genome.Cross(norn, tagged, genome.Rates{}, genometest.Rand(seed))
		if child.Len() == 0 {
			continue
		}
		if !child.Savannah() || !reflect.DeepEqual(child.Express(genome.Male, 0), norn.Express(genome.Male, 0)) ||
			child.Looks(genome.Male) != norn.Looks(genome.Male) {
			t.Errorf("the child expresses %+v", child.Express(genome.Male, 0))
		}
		return
	}
	t.Error("no child took after the norn")
}

func TestLowBitsOfAWeightAreSmallChanges(t *testing.T) {
	for w := math.MinInt8; w <= math.MaxInt8; w++ {
		raw := []byte(genome.NewGene(&genome.Link{Weight: genome.Weight(w)}).Bytes())
		raw[len(raw)-1] ^= 1
		flipped, _ := genome.SavannahTag.Meanings().RawGene(raw)
		if step := int(flipped.Value().(*genome.Link).Weight) - w; step*step != 1 {
			t.Errorf("weight %d moved by %d", w, step)
		}
		if got := genome.NearestWeight(genome.Weight(w).Real()); int(got) != w {
			t.Errorf("weight %d came back as %d", w, got)
		}
	}
}

func TestAHybridHasOneLobeForEachJobAndAllItsWiring(t *testing.T) {
	base := genometest.Sample(t)
	norn := parse(t, strings.Repeat(lobeGene(41, 1), 10), gene(1, 4, byte(genome.Glucose), 7))
	levels := map[uint8]bool{}
	for seed := range uint64(20) {
		child, _ := genome.Cross(norn, base, genome.Rates{}, genometest.Rand(seed))
		e := child.Express(genome.Male, genome.Baby)
		if len(e.Lobes) != 12 || len(e.Links) != 5 || len(e.Concentrations) != 2 {
			t.Fatalf("%d lobes, %d links and %d concentrations", len(e.Lobes), len(e.Links), len(e.Concentrations))
		}
		levels[e.Concentrations[1].Amount] = true
	}
	if !levels[7] || !levels[100] {
		t.Errorf("glucose started at %v", levels)
	}
}

func TestASavannahGenomeLosesNoLobeToItsStage(t *testing.T) {
	g := genometest.Sample(t)
	child, _ := genome.Cross(g, g, genome.Rates{Point: 0.5}, genometest.Rand(6))
	if got := len(child.Express(genome.Male, genome.Baby).Lobes); got != 12 || child.ID() == g.ID() {
		t.Errorf("%d lobes", got)
	}
}
