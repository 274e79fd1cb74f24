package cluster

import (
	"context"
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/trial"
	"savannah/world"
)

// instant is a Scorer with endless cores: it makes up lives in no time.
type instant struct{}

func (instant) Score(_ context.Context, trials []population.Trial) (lives [][]world.Life, _ error) {
	for i, trial := range trials {
		lives = append(lives, make([]world.Life, len(trial.Seeds)))
		lives[i][0].Matings = i % 7
	}
	return lives, nil
}

// BenchmarkBrood is the part of a default generation by trial that workers cannot share.
func BenchmarkBrood(b *testing.B) {
	s, err := trial.New(trial.DefaultSettings(), creature.Founder())
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := s.Breed(b.Context(), instant{}); err != nil {
			b.Fatal(err)
		}
	}
}
