package lab

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/population"
	"savannah/world"
)

// Assay measures what each difference between two genomes is worth, by undoing
// one at a time in the later genome and living the same lives with and without it.
type Assay struct {
	Before, After *genome.Genome
	World         world.Settings
	Seeds         []uint64
	Places        []int // of the only genes to measure; nil for all
}

// Finding is what one change does: the later genome's score with it, less its score without.
type Finding struct {
	explain.Change
	Fitness population.Estimate // by the world's own measure
	Matings float64
	Days    float64
}

// Findings is the outcome of an Assay.
type Findings struct {
	Before, After population.Scorecard
	// Whole is the effect on fitness of all the changes together.
	Whole population.Estimate
	// Changes has the largest effect first, whether help or harm.
	Changes []Finding
}

// livesPerHatchling is how many lives share one hatchling. A brain's first wiring is a
// matter of luck, which must not be put down to a gene.
const livesPerHatchling = 5

// Changes lists the differences that will be measured: all but the silent ones.
func (a Assay) Changes() []explain.Change {
	return slices.DeleteFunc(explain.Diff(a.Before, a.After), func(c explain.Change) bool {
		return c.Silent || a.Places != nil && !slices.Contains(a.Places, c.Place())
	})
}

// Run lives every seed with each of the two genomes and with each change undone.
func (a Assay) Run(ctx context.Context, scorer population.Scorer) (Findings, error) {
	before, err := a.live(ctx, scorer, a.Before)
	if err != nil {
		return Findings{}, err
	}
	after, err := a.live(ctx, scorer, a.After)
	if err != nil {
		return Findings{}, err
	}
	measure := population.FitnessIn(a.World)
	found := Findings{Before: population.NewScorecard(before), After: population.NewScorecard(after), Whole: measure.Gap(after, before)}
	for _, change := range a.Changes() {
		reverted, err := explain.Revert(a.Before, a.After, change)
		if err != nil {
			return Findings{}, fmt.Errorf("cannot undo the change to %s alone: %w", change.Gene, err)
		}
		without, err := a.live(ctx, scorer, reverted)
		if err != nil {
			return Findings{}, err
		}
		found.Changes = append(found.Changes, Finding{
			Change: change, Fitness: measure.Gap(after, without),
			Matings: population.Matings.Gap(after, without).Mean, Days: population.Lifespan.Gap(after, without).Mean,
		})
	}
	// Lifespan ranks those, such as most real norns, that never mate.
	slices.SortStableFunc(found.Changes, func(x, y Finding) int {
		return cmp.Or(cmp.Compare(math.Abs(y.Fitness.Mean), math.Abs(x.Fitness.Mean)), cmp.Compare(math.Abs(y.Days), math.Abs(x.Days)))
	})
	return found, nil
}

func (a Assay) live(ctx context.Context, scorer population.Scorer, g *genome.Genome) ([]world.Life, error) {
	var trials []population.Trial
	mind := population.GenomeCandidate(g)
	for seeds := range slices.Chunk(a.Seeds, livesPerHatchling) {
		mind.HatchSeed = seeds[0]
		trials = append(trials, population.Trial{Mind: mind, World: a.World, Seeds: seeds})
	}
	lives, err := scorer.Score(ctx, trials)
	return slices.Concat(lives...), err
}
