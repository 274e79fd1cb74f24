package stud

import (
	"context"
	"errors"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Stud is a run of breeding by trial. It has only exported fields, for any encoder.
type Stud struct {
	Line
	Founders []*genome.Genome `msgpack:"Founders"`

	// Stock is what each brood is mutated from, and Champion the best genome
	// shown so far. Both are nil until the first generation.
	Stock    *genome.Genome `msgpack:"Stock"`
	Champion *genome.Genome `msgpack:"Champion"`
}

// Generation is what one generation came to.
type Generation struct {
	Number int // from 1
	Brood  population.Scorecard
	// Champion is the score on fresh seeds of the champion, if there was a show.
	// The first generation's is that of the founder chosen as stock.
	Champion *population.Scorecard
}

// New starts a stud from one founder or more.
func New(settings Settings, founders ...*genome.Genome) (*Stud, error) {
	s := &Stud{Line: Line{Settings: settings}, Founders: founders}
	return s, s.Validate()
}

// Validate checks the settings, and that the traits fit the stock.
func (s *Stud) Validate() error {
	if err := s.Settings.Validate(); err != nil {
		return err
	}
	switch {
	case len(s.Founders) == 0 || slices.Contains(s.Founders, nil):
		return errors.New("breeding by trial needs a founder")
	case s.Generations == 0:
		return nil
	case s.Stock == nil || s.Champion == nil ||
		!slices.EqualFunc(s.Traits, s.traitsOf(s.Stock.Genes()), func(a, b Trait) bool { return a.Gene == b.Gene && a.Site == b.Site && a.Bred == b.Bred }):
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
	rng := s.dice()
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
	brood, err := s.selectOnce(ctx, scorer, rng, s.mindWith)
	if err != nil {
		return Generation{}, err
	}
	if s.Stock, err = s.genomeWith(s.values(present)); err != nil {
		return Generation{}, err
	}
	if showDue(s.Generations) {
		if shown, err = s.crown(ctx, scorer, rng); err != nil {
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

func (s *Stud) mindWith(values []float64) (population.Candidate, error) {
	g, err := s.genomeWith(values)
	if err != nil {
		return population.Candidate{}, err
	}
	return population.GenomeCandidate(g), nil
}
