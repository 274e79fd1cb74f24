package trial

import (
	"context"
	"math/rand/v2"

	"savannah/population"
	"savannah/world"
)

// Selection is some traits under selection, whatever kind of mind they belong to.
type Selection struct {
	Settings Settings `msgpack:"Settings"`
	Traits   []Trait  `msgpack:"Traits"`

	Generations int   `msgpack:"Generations"`
	Lives       int64 `msgpack:"Lives"`
	Steps       int64 `msgpack:"Steps"` // lived so far, shows included
}

// random gives each generation a stream of its own, so that none need saving.
func (s *Selection) random() *rand.Rand {
	const stream = 0x73747564 << 32 // "stud"
	return rand.New(rand.NewPCG(s.Settings.Seed, stream|uint64(s.Generations)))
}

// values lists what a function gives for each trait.
func (s *Selection) values(value func(i int, t *Trait) float64) []float64 {
	values := make([]float64, len(s.Traits))
	for i := range s.Traits {
		values[i] = s.Traits[i].clamp(value(i, &s.Traits[i]))
	}
	return values
}

func present(_ int, t *Trait) float64  { return t.Value }
func averaged(_ int, t *Trait) float64 { return t.Average }

// score carries out trials and counts what they cost.
func (s *Selection) score(ctx context.Context, scorer population.Scorer, trials []population.Trial) ([][]world.Life, error) {
	results, err := scorer.Score(ctx, trials)
	for _, lives := range results {
		for _, life := range lives {
			s.count(life)
		}
	}
	return results, err
}

func (s *Selection) count(life world.Life) { s.Lives, s.Steps = s.Lives+1, s.Steps+int64(life.Steps) }
