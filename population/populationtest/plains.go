package populationtest

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// PlainsPlan is Plan on the plains.
func PlainsPlan(size int, founders ...*genome.Genome) population.Plan {
	plan := Plan(size, founders...)
	plan.Settings.World, _ = world.Named("plains") // it is built in
	return plan
}

// Built is the founder with another body, shared evenly among its genes for each trait.
func Built(t testing.TB, build genome.Build) *genome.Genome {
	t.Helper()
	genes := creature.Founder().Genes()
	var left [genome.FeatureCount]int8
	for _, gene := range genes {
		if trait, ok := gene.Value().(*genome.Trait); ok {
			left[trait.Feature]++
		}
	}
	for i, gene := range genes {
		if trait, ok := gene.Value().(*genome.Trait); ok {
			trait.Shift = build[trait.Feature] / left[trait.Feature]
			build[trait.Feature] -= trait.Shift
			left[trait.Feature]--
			genes[i] = gene.WithValue(trait)
		}
	}
	return altered(t, genes)
}
