package wild

import (
	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/population"
)

// effectOnAgeing raises a carrier's chemistry with and without a mutation, and
// compares when each reaches the stages of life.
func effectOnAgeing(m genome.Mutation, carrier *genome.Genome, sex genome.Sex) population.Ageing {
	if kind := m.Gene.Kind; kind < genome.KindReceptor || kind > genome.KindConcentration {
		return population.AgesAsBefore
	}
	reverted, err := explain.RevertMutation(carrier, m)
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
