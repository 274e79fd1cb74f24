package trial

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

const (
	// showRounds is the most rounds that a close call gets.
	showRounds = 4
	// clearMargin is the standard errors by which an entrant must trail to be dropped.
	clearMargin = 1.5
	// livesPerHatching shares a show's lives among several brains of each genome.
	livesPerHatching = 10
)

// showDue spaces the shows out as a run matures and its base changes less.
func showDue(generation int) bool {
	if generation <= 200 {
		return generation%20 == 0
	}
	return generation%100 == 0
}

// entrant is a genome in a show, with its lives so far.
type entrant struct {
	genome *genome.Genome
	lives  []world.Life
}

// show tries genomes on shared, fresh seeds, round after round while the call
// is close, and returns the best. A tie goes to the earlier.
func (b *Breeder) show(ctx context.Context, scorer population.Scorer, rng *rand.Rand, genomes ...*genome.Genome) (*genome.Genome, error) {
	entrants := make([]entrant, len(genomes))
	for i, g := range genomes {
		entrants[i].genome = g
	}
	leader := entrants[0]
	for round := 0; round < showRounds && len(entrants) > 1; round++ {
		if err := b.showRound(ctx, scorer, rng, entrants); err != nil {
			return nil, err
		}
		judge := b.judgeOf(entrants[0].lives)
		leader = slices.MaxFunc(entrants, func(a, b entrant) int { return cmp.Compare(judge.merit(a.lives...), judge.merit(b.lives...)) })
		entrants = slices.DeleteFunc(entrants, func(e entrant) bool { return judge.trails(e.lives, leader.lives) })
	}
	return leader.genome, nil
}

func (b *Breeder) showRound(ctx context.Context, scorer population.Scorer, rng *rand.Rand, entrants []entrant) error {
	var trials []population.Trial
	for range max(1, b.Settings.Brood*b.Settings.Lives/2/livesPerHatching) {
		seeds, hatchSeed := population.Seeds(rng.Uint64(), livesPerHatching), rng.Uint64()
		for _, e := range entrants {
			mind := b.candidate(e.genome)
			mind.HatchSeed = hatchSeed
			trials = append(trials, population.Trial{Mind: mind, World: b.Settings.World, Seeds: seeds})
		}
	}
	results, err := b.score(ctx, scorer, trials)
	for i, lives := range results {
		e := &entrants[i%len(entrants)]
		e.lives = append(e.lives, lives...)
	}
	return err
}

// trails reports whether some lives are clearly worse than the leader's on the same seeds.
func (j judge) trails(lives, leader []world.Life) bool {
	var gap, squares float64
	for i := range lives {
		difference := j.merit(leader[i]) - j.merit(lives[i])
		gap, squares = gap+difference, squares+float64(difference*difference)
	}
	return gap > clearMargin*math.Sqrt(squares)
}

// chooseChampion holds a show between the champion and the averaged base, then scores
// the winner on other seeds again, since the winning score is a lucky one.
func (b *Breeder) chooseChampion(ctx context.Context, scorer population.Scorer, rng *rand.Rand) ([]world.Life, error) {
	challenger, err := b.averagedBase()
	if err != nil {
		return nil, err
	}
	if b.Champion, err = b.show(ctx, scorer, rng, challenger, b.Champion); err != nil {
		return nil, err
	}
	return b.measureChampion(ctx, scorer, rng)
}

// averagedBase is the base of recent generations, less the links still on trial.
func (b *Breeder) averagedBase() (*genome.Genome, error) {
	base, err := b.genomeWith(b.values(averaged))
	if err != nil {
		return nil, err
	}
	genes, _ := without(base.Genes(), b.Traits, unproven)
	return base.With(genes)
}

func (b *Breeder) measureChampion(ctx context.Context, scorer population.Scorer, rng *rand.Rand) ([]world.Life, error) {
	alone := []entrant{{genome: b.Champion}}
	err := b.showRound(ctx, scorer, rng, alone)
	return alone[0].lives, err
}

// crossesShown is how many crosses of the founders enter the first show beside them.
const crossesShown = 8

// chooseBase picks the best of the founders and their crosses to breed from.
func (b *Breeder) chooseBase(ctx context.Context, scorer population.Scorer, rng *rand.Rand) error {
	entrants := slices.Clone(b.Founders)
	for i := 0; i < crossesShown && len(b.Founders) > 1; i++ {
		parents := rng.Perm(len(b.Founders))
		child, _ := genome.Cross(b.Founders[parents[0]], b.Founders[parents[1]], genome.GameRates(), rng)
		entrants = append(entrants, child)
	}
	best, err := b.show(ctx, scorer, rng, entrants...)
	if err == nil {
		b.Base, b.Champion, b.Traits = best, best, b.traitsOf(best.Genes())
	}
	return err
}
