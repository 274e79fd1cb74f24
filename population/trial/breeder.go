package trial

import (
	"context"
	"errors"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Breeder is a run of breeding by trial. It has only exported fields, for any encoder.
type Breeder struct {
	Selection
	Founders []*genome.Genome `msgpack:"Founders"`

	// Base is what each brood is mutated from, and Champion the best genome
	// shown so far. Both are nil until the first generation.
	Base     *genome.Genome `msgpack:"Base"`
	Champion *genome.Genome `msgpack:"Champion"`
}

// Generation is what one generation came to.
type Generation struct {
	Number int // from 1
	Brood  population.Scorecard
	// Champion is the score on fresh seeds of the champion, if there was a show.
	// The first generation's is that of the founder chosen as base.
	Champion *population.Scorecard
}

// New starts a breeder from one founder or more.
func New(settings Settings, founders ...*genome.Genome) (*Breeder, error) {
	s := &Breeder{Selection: Selection{Settings: settings}, Founders: founders}
	return s, s.Validate()
}

// Validate checks the settings, and that the traits fit the base.
func (s *Breeder) Validate() error {
	if err := s.Settings.Validate(); err != nil {
		return err
	}
	switch {
	case len(s.Founders) == 0 || slices.Contains(s.Founders, nil):
		return errors.New("breeding by trial needs a founder")
	case s.Generations == 0:
		return nil
	case s.Base == nil || s.Champion == nil ||
		!slices.EqualFunc(s.Traits, s.traitsOf(s.Base.Genes()), func(a, b Trait) bool { return a.Gene == b.Gene && a.Site == b.Site && a.Bred == b.Bred }):
		return errors.New("the breeder's traits do not fit its base")
	}
	return nil
}

// Breed carries out one generation. On an error, such as a cancelled context,
// the breeder is unchanged.
func (s *Breeder) Breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	next := *s
	next.Traits = slices.Clone(s.Traits)
	generation, err := next.breed(ctx, scorer)
	if err == nil {
		*s = next
	}
	return generation, err
}

func (s *Breeder) breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	rng := s.random()
	var shown []world.Life
	var err error
	if s.Generations == 0 {
		if err = s.chooseBase(ctx, scorer, rng); err != nil {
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
	brood, err := s.selectOnce(ctx, scorer, rng, s.mindWith)
	if err != nil {
		return Generation{}, err
	}
	if s.Base, err = s.genomeWith(s.values(present)); err != nil {
		return Generation{}, err
	}
	if showDue(s.Generations) {
		if shown, err = s.chooseChampion(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
	}
	generation := Generation{Number: s.Generations, Brood: brood}
	if shown != nil {
		card := population.NewScorecard(shown)
		generation.Champion = &card
	}
	return generation, nil
}

func (s *Breeder) mindWith(values []float64) (population.Candidate, error) {
	g, err := s.genomeWith(values)
	if err != nil {
		return population.Candidate{}, err
	}
	return s.candidate(g), nil
}

func (s *Breeder) candidate(g *genome.Genome) population.Candidate {
	mind := population.GenomeCandidate(g)
	mind.NoLearning = s.Settings.NoLearning
	return mind
}
