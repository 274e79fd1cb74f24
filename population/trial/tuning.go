package trial

import (
	"context"

	"savannah/baseline/tyrrell"
	"savannah/population"
)

// Tuning selects the weights of the free-flow hierarchy just as a Breeder selects
// a genome's, so that a hand-built mind can be given as many lives as a champion.
type Tuning struct{ Selection }

// NewTuning starts from the weights of free-flow.
func NewTuning(settings Settings) (*Tuning, error) {
	t := &Tuning{Selection{Settings: settings}}
	for _, weight := range tyrrell.DefaultWeights() {
		t.Traits = append(t.Traits, Trait{Site: flowWeight, Value: float64(weight), Average: float64(weight), Scale: 1})
	}
	return t, settings.Validate()
}

// Breed carries out one generation, and returns the brood's score.
func (t *Tuning) Breed(ctx context.Context, scorer population.Scorer) (population.Scorecard, error) {
	return t.selectOnce(ctx, scorer, t.random(), func(values []float64) (population.Candidate, error) {
		return population.Candidate{Baseline: flowName(values)}, nil
	})
}

// Best names the baseline that has the weights of recent generations.
func (t *Tuning) Best() string { return flowName(t.values(averaged)) }

func flowName(values []float64) string {
	weights := make(tyrrell.Weights, len(values))
	for i, value := range values {
		weights[i] = float32(value)
	}
	return weights.Name()
}
