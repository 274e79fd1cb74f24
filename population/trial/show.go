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
func (s *Breeder) show(ctx context.Context, scorer population.Scorer, rng *rand.Rand, genomes ...*genome.Genome) (*genome.Genome, error) {
	entrants := make([]entrant, len(genomes))
	for i, g := range genomes {
		entrants[i].genome = g
	}
	leader := entrants[0]
	for round := 0; round < showRounds && len(entrants) > 1; round++ {
		if err := s.showRound(ctx, scorer, rng, entrants); err != nil {
			return nil, err
		}
		judge := s.judgeOf(entrants[0].lives)
		leader = slices.MaxFunc(entrants, func(a, b entrant) int { return cmp.Compare(judge.merit(a.lives...), judge.merit(b.lives...)) })
		entrants = slices.DeleteFunc(entrants, func(e entrant) bool { return judge.trails(e.lives, leader.lives) })
	}
	return leader.genome, nil
}

func (s *Breeder) showRound(ctx context.Context, scorer population.Scorer, rng *rand.Rand, entrants []entrant) error {
	var trials []population.Trial
	for range max(1, s.Settings.Brood*s.Settings.Lives/2/livesPerHatching) {
		seeds, hatchSeed := population.Seeds(rng.Uint64(), livesPerHatching), rng.Uint64()
		for _, e := range entrants {
			mind := s.candidate(e.genome)
			mind.HatchSeed = hatchSeed
			trials = append(trials, population.Trial{Mind: mind, World: s.Settings.World, Seeds: seeds})
		}
	}
	results, err := s.score(ctx, scorer, trials)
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
func (s *Breeder) chooseChampion(ctx context.Context, scorer population.Scorer, rng *rand.Rand) ([]world.Life, error) {
	challenger, err := s.averagedBase()
	if err != nil {
		return nil, err
	}
	if s.Champion, err = s.show(ctx, scorer, rng, challenger, s.Champion); err != nil {
		return nil, err
	}
	return s.measureChampion(ctx, scorer, rng)
}

// averagedBase is the base of recent generations, less the links still on trial.
func (s *Breeder) averagedBase() (*genome.Genome, error) {
	base, err := s.genomeWith(s.values(averaged))
	if err != nil {
		return nil, err
	}
	genes, _ := without(base.Genes(), s.Traits, unproven)
	return base.With(genes)
}

func (s *Breeder) measureChampion(ctx context.Context, scorer population.Scorer, rng *rand.Rand) ([]world.Life, error) {
	alone := []entrant{{genome: s.Champion}}
	err := s.showRound(ctx, scorer, rng, alone)
	return alone[0].lives, err
}

// crossesShown is how many crosses of the founders enter the first show beside them.
const crossesShown = 8

// chooseBase picks the best of the founders and their crosses to breed from.
func (s *Breeder) chooseBase(ctx context.Context, scorer population.Scorer, rng *rand.Rand) error {
	entrants := slices.Clone(s.Founders)
	for i := 0; i < crossesShown && len(s.Founders) > 1; i++ {
		parents := rng.Perm(len(s.Founders))
		child, _ := genome.Cross(s.Founders[parents[0]], s.Founders[parents[1]], genome.GameRates(), rng)
		entrants = append(entrants, child)
	}
	best, err := s.show(ctx, scorer, rng, entrants...)
	if err == nil {
		s.Base, s.Champion, s.Traits = best, best, s.traitsOf(best.Genes())
	}
	return err
}
