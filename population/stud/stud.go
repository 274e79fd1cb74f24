package stud

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Settings is what a stud is asked to do.
type Settings struct {
	World world.Settings
	Seed  uint64
	Brood int // genomes in a generation
	Lives int // for each of them
}

// The limits of Settings.
const (
	LeastBrood = 4
	MostBrood  = 100_000
	MostLives  = 1000
)

// DefaultSettings breeds for the benchmark world.
func DefaultSettings() Settings { return Settings{World: world.Standard(), Brood: 200, Lives: 2} }

// Stud is a run of breeding by trial. It has only exported fields, for any encoder.
type Stud struct {
	Settings Settings
	Founders []*genome.Genome

	// Stock is what each brood is mutated from, and Champion the best genome
	// shown so far. Both are nil until the first generation.
	Stock, Champion *genome.Genome
	Traits          []Trait

	Generations  int
	Lives, Steps int64 // lived so far, shows included
}

// Generation is what one generation came to.
type Generation struct {
	Number int // from 1
	Brood  population.Scorecard
	// Champion is the score on fresh seeds of the champion, if there was a show.
	// The first generation's is that of the founder chosen as stock.
	Champion *population.Scorecard
}

// showGap is the generations between shows.
const showGap = 20

// New starts a stud from one founder or more.
func New(settings Settings, founders ...*genome.Genome) (*Stud, error) {
	s := &Stud{Settings: settings, Founders: founders}
	return s, s.Validate()
}

// Validate checks the settings, and that the traits fit the stock.
func (s *Stud) Validate() error {
	switch set := s.Settings; {
	case len(s.Founders) == 0 || slices.Contains(s.Founders, nil):
		return errors.New("breeding by trial needs a founder")
	case set.Brood < LeastBrood || set.Brood > MostBrood:
		return fmt.Errorf("breeding by trial needs a population from %d to %d, not %d", LeastBrood, MostBrood, set.Brood)
	case set.Lives < 1 || set.Lives > MostLives:
		return fmt.Errorf("each genome needs from 1 to %d lives, not %d", MostLives, set.Lives)
	case s.Generations == 0:
		return nil
	case s.Stock == nil || s.Champion == nil ||
		!slices.EqualFunc(s.Traits, s.traitsOf(s.Stock.Genes()), func(a, b Trait) bool { return a.Gene == b.Gene && a.Site == b.Site }):
		return errors.New("the stud's traits do not fit its stock")
	}
	return nil
}

// Breed carries out one generation. On an error, such as a cancelled context,
// the stud is unchanged.
func (s *Stud) Breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	next := *s
	next.Traits = slices.Clone(s.Traits)
	generation, err := next.breed(ctx, scorer)
	if err == nil {
		*s = next
	}
	return generation, err
}

func (s *Stud) breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	// Each generation has a stream of its own, so no dice need saving.
	const stream = 0x73747564 << 32 // "stud"
	rng := rand.New(rand.NewPCG(s.Settings.Seed, stream|uint64(s.Generations)))
	var shown []world.Life
	var err error
	if s.Generations == 0 {
		if err = s.chooseStock(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
		if shown, err = s.measureChampion(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
	}
	if s.Generations%rewiringGap == 0 {
		if err = s.rewire(rng); err != nil {
			return Generation{}, err
		}
	}
	brood, lives, err := s.tryBrood(ctx, scorer, rng)
	if err != nil {
		return Generation{}, err
	}
	s.blend(brood)
	if s.Stock, err = s.genomeWith(func(_ int, t *Trait) float64 { return t.Value }); err != nil {
		return Generation{}, err
	}
	if s.Generations++; s.Generations%showGap == 0 {
		if shown, err = s.crown(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
	}
	generation := Generation{Number: s.Generations, Brood: population.NewScorecard(lives)}
	if shown != nil {
		card := population.NewScorecard(shown)
		generation.Champion = &card
	}
	return generation, nil
}

func (s *Stud) trial(g *genome.Genome, hatchSeed uint64, seeds []uint64) population.Trial {
	mind := population.GenomeCandidate(g)
	mind.HatchSeed = hatchSeed
	return population.Trial{Mind: mind, World: s.Settings.World, Seeds: seeds}
}

// score carries out trials and counts what they cost.
func (s *Stud) score(ctx context.Context, scorer population.Scorer, trials []population.Trial) ([][]world.Life, error) {
	results, err := scorer.Score(ctx, trials)
	for _, lives := range results {
		for _, life := range lives {
			s.Lives, s.Steps = s.Lives+1, s.Steps+int64(life.Steps)
		}
	}
	return results, err
}
