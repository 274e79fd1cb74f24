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
func (l *Selection) random() *rand.Rand {
	const stream = 0x73747564 << 32 // "stud"
	return rand.New(rand.NewPCG(l.Settings.Seed, stream|uint64(l.Generations)))
}

// values lists what a function gives for each trait.
func (l *Selection) values(value func(i int, t *Trait) float64) []float64 {
	values := make([]float64, len(l.Traits))
	for i := range l.Traits {
		values[i] = l.Traits[i].clamp(value(i, &l.Traits[i]))
	}
	return values
}

func present(_ int, t *Trait) float64  { return t.Value }
func averaged(_ int, t *Trait) float64 { return t.Average }

// score carries out trials and counts what they cost.
func (l *Selection) score(ctx context.Context, scorer population.Scorer, trials []population.Trial) ([][]world.Life, error) {
	results, err := scorer.Score(ctx, trials)
	for _, lives := range results {
		for _, life := range lives {
			l.count(life)
		}
	}
	return results, err
}

func (l *Selection) count(life world.Life) { l.Lives, l.Steps = l.Lives+1, l.Steps+int64(life.Steps) }
