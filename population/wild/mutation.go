package wild

import (
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/population"
)

// mutation is a difference from the parents, with its description.
type mutation struct {
	genome.Mutation
	population.Change
	silent bool // it changes next to nothing, so it is not followed
}

func describe(child *genome.Genome, mutations []genome.Mutation, parents ...*genome.Genome) []mutation {
	if len(mutations) == 0 {
		return nil
	}
	described, brain := make([]mutation, len(mutations)), names.Of(child)
	for i, m := range mutations {
		words := explain.Mutation(brain, m)
		change := population.Change{Gene: explain.MutationLabel(m, child, parents...), Words: words}
		described[i] = mutation{m, change, explain.Silent(words) || slight(m, child.Meanings())}
	}
	return described
}

// slight reports whether a mutation only moved a link's weight by too little to
// change any cell by one level. Such changes are common, and sweep only by luck.
// So are the steps of traits and pigments, which add up and are not told apart.
func slight(m genome.Mutation, child *genome.Meanings) bool {
	if m.Kind != genome.PointMutation {
		return false
	}
	if child.Steps(m.Gene.Kind) {
		return true
	}
	was, is, ok := explain.Reweighted(m.Genes(child))
	shift := is.Fixed() - was.Fixed()
	return ok && 255*max(shift, -shift) < 1<<genome.WeightShift
}
