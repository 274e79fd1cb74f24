package genome_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
)

// fullest is a genome of one gene, as many times over as the limit that it names allows.
type fullest struct {
	limit string
	value genome.Value
	count int
}

var atEachLimit = []fullest{
	{"genes", &genome.Pigment{}, genome.MaxGenes},
	{"links", &genome.Link{}, genome.MaxLinks},
	{"bindings", &genome.Binding{Name: "a"}, genome.MaxBindings},
	{"bytes", &genome.HalfLives{}, (genome.MaxBytes - 8) / (4 + genome.HeaderSize + genome.SavannahTag.Meanings().Size(genome.KindHalfLives))},
	// Lobes 1 to 7 shrink to 1,024 cells.
	{"cells", &genome.Lobe{Width: 63, Height: 63}, 13},
	{"dendrites", &genome.Lobe{Width: 32, Height: 32, Classes: [2]genome.DendriteClass{{MaxCount: 32}}}, 16},
}

func (f fullest) genes(more int) []genome.Gene {
	gene := genome.MakeGene(genome.Header{Flags: genome.Duplicable}, f.value)
	return slices.Repeat([]genome.Gene{gene}, f.count+more)
}

func (f fullest) genome(t *testing.T) *genome.Genome {
	g, err := genome.Assemble(genome.SavannahTag, f.genes(0), "")
	if err != nil {
		t.Fatalf("at the limit of %s: %v", f.limit, err)
	}
	return g
}

func TestOneGenePastALimitIsRefused(t *testing.T) {
	for _, f := range atEachLimit {
		if _, err := f.genome(t).With(f.genes(1)); !errors.Is(err, genome.ErrTooLarge) || !strings.Contains(err.Error(), f.limit) {
			t.Errorf("past the limit of %s: got %v", f.limit, err)
		}
	}
}

// These genes can only be doubled, and any that is passes the limit.
func TestBreedingGoesOnAtEveryLimit(t *testing.T) {
	for _, f := range atEachLimit {
		g := f.genome(t)
		for seed := range uint64(min(50, 1+2000/f.count)) {
			child, mutations := genome.Cross(g, g, genome.Rates{Slip: 1}, genometest.Rand(seed))
			if child.ID() != g.ID() || mutations != nil {
				t.Fatalf("at the limit of %s, the child has %d genes and %d mutations", f.limit, child.Len(), len(mutations))
			}
		}
	}
}

func TestAHybridThatWouldPassALimitTakesAfterItsSavannahParent(t *testing.T) {
	full := atEachLimit[0].genome(t)
	if child, _ := genome.Cross(genometest.Norn(t), full, genome.Rates{}, genometest.Rand(1)); child.ID() != full.ID() {
		t.Errorf("the child has %d genes", child.Len())
	}
}
