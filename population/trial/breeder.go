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
	b := &Breeder{Selection: Selection{Settings: settings}, Founders: founders}
	return b, b.Validate()
}

// Validate checks the settings, and that the traits fit the base.
func (b *Breeder) Validate() error {
	if err := b.Settings.Validate(); err != nil {
		return err
	}
	switch {
	case len(b.Founders) == 0 || slices.Contains(b.Founders, nil):
		return errors.New("breeding by trial needs a founder")
	case b.Generations == 0:
		return nil
	case b.Base == nil || b.Champion == nil ||
		!slices.EqualFunc(b.Traits, b.traitsOf(b.Base.Genes()), func(a, b Trait) bool { return a.Gene == b.Gene && a.Site == b.Site && a.Bred == b.Bred }):
		return errors.New("the breeder's traits do not fit its base")
	}
	return nil
}

// Breed carries out one generation. On an error, such as a cancelled context,
// the breeder is unchanged.
func (b *Breeder) Breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	next := *b
	next.Traits = slices.Clone(b.Traits)
	generation, err := next.breed(ctx, scorer)
	if err == nil {
		*b = next
	}
	return generation, err
}

func (b *Breeder) breed(ctx context.Context, scorer population.Scorer) (Generation, error) {
	rng := b.random()
	var shown []world.Life
	var err error
	if b.Generations == 0 {
		if err = b.chooseBase(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
		if shown, err = b.measureChampion(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
	}
	if b.Generations%rewiringGap == 0 {
		if err = b.rewire(rng); err != nil {
			return Generation{}, err
		}
	}
	brood, err := b.selectOnce(ctx, scorer, rng, b.mindWith)
	if err != nil {
		return Generation{}, err
	}
	if b.Base, err = b.genomeWith(b.values(present)); err != nil {
		return Generation{}, err
	}
	if showDue(b.Generations) {
		if shown, err = b.chooseChampion(ctx, scorer, rng); err != nil {
			return Generation{}, err
		}
	}
	generation := Generation{Number: b.Generations, Brood: brood}
	if shown != nil {
		card := population.NewScorecard(shown)
		generation.Champion = &card
	}
	return generation, nil
}

func (b *Breeder) mindWith(values []float64) (population.Candidate, error) {
	g, err := b.genomeWith(values)
	if err != nil {
		return population.Candidate{}, err
	}
	return b.candidate(g), nil
}

func (b *Breeder) candidate(g *genome.Genome) population.Candidate {
	mind := population.GenomeCandidate(g)
	mind.NoLearning = b.Settings.NoLearning
	return mind
}
