package wild

import (
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
)

// effectOnAgeing raises a carrier's chemistry with and without a mutation, and
// compares when each reaches the stages of life.
func effectOnAgeing(m genome.Mutation, carrier *genome.Genome, sex genome.Sex) population.Ageing {
	if kind := m.Gene.Kind; kind < genome.KindReceptor || kind > genome.KindConcentration {
		return population.AgesAsBefore
	}
	reverted, err := revert(m, carrier)
	if err != nil {
		return population.AgesAsBefore // without it the genome would pass a limit, so there is nothing to compare
	}
	with, without := creature.Milestones(carrier, sex), creature.Milestones(reverted, sex)
	reached := func(begins [genome.Dead + 1]int) (stage genome.Stage) {
		for stage < genome.Old && begins[stage+1] != creature.Never {
			stage++
		}
		return stage
	}
	if reached(with) < reached(without) {
		return population.NeverAges
	}
	for stage := reached(without); stage > genome.Baby; stage-- {
		switch {
		case 4*with[stage] <= 3*without[stage]:
			return population.AgesFast
		case 3*with[stage] >= 4*without[stage]:
			return population.AgesSlowly
		}
	}
	return population.AgesAsBefore
}

func revert(m genome.Mutation, carrier *genome.Genome) (*genome.Genome, error) {
	before, after := m.Genes()
	genes := carrier.Genes()
	if m.Kind == genome.Omission {
		return carrier.With(append(genes, before))
	}
	at := slices.IndexFunc(genes, func(gene genome.Gene) bool {
		return gene.Header().Identity == m.Gene && gene.Header().Generation == after.Header().Generation
	})
	switch {
	case at < 0:
		return carrier, nil
	case m.Kind == genome.Duplication:
		return carrier.With(slices.Delete(genes, at, at+1))
	}
	genes[at] = before
	return carrier.With(genes)
}
