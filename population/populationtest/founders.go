package populationtest

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
)

// Without is the founder less some genes.
func Without(t testing.TB, drop func(genome.Value) bool) *genome.Genome {
	t.Helper()
	return altered(t, slices.DeleteFunc(creature.Founder().Genes(), func(gene genome.Gene) bool { return drop(gene.Value()) }))
}

// Leaving is the founder with another level of the ageing chemical at which a
// stage ends: the higher, the sooner.
func Leaving(t testing.TB, stage genome.Stage, level uint8) *genome.Genome {
	t.Helper()
	genes := creature.Founder().Genes()
	for i, gene := range genes {
		if r, ok := gene.Value().(*genome.Receptor); ok && r.Locus == stageEnd(stage) {
			r.Threshold = level
			genes[i] = gene.WithValue(r)
		}
	}
	return altered(t, genes)
}

// Ageless is a founder that stays adult.
func Ageless(t testing.TB) *genome.Genome {
	t.Helper()
	return Without(t, func(v genome.Value) bool {
		r, ok := v.(*genome.Receptor)
		return ok && r.Locus == stageEnd(genome.Adult)
	})
}

// Precocious is a founder that hatches with no ageing chemical, and so races to puberty.
func Precocious(t testing.TB) *genome.Genome {
	t.Helper()
	genes := creature.Founder().Genes()
	for i, gene := range genes {
		if c, ok := gene.Value().(*genome.Concentration); ok && c.Chemical == genome.Ageing {
			header := gene.Header()
			header.Stage = genome.Adolescent
			genes[i] = gene.WithHeader(header)
		}
	}
	return altered(t, genes)
}

// stageEnd is the locus that ends a stage.
func stageEnd(stage genome.Stage) genome.Locus {
	return genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.SomaticTissue, Site: uint8(stage)}
}

func altered(t testing.TB, genes []genome.Gene) *genome.Genome {
	t.Helper()
	g, err := creature.Founder().With(genes)
	if err != nil || g.ID() == creature.Founder().ID() {
		t.Fatalf("the founder was not altered: %v", err)
	}
	return g
}
