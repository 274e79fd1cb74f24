package exam

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"savannah/population/training"
)

const (
	// A rare deed is done in no more than this share of opportunities, and a common one in no less.
	rareShare, commonShare = 0.2, 0.5
	// habitOpportunities, shared among the class, tell which each deed is.
	habitOpportunities = 60
)

// habits holds the share of opportunities for each deed that the untrained class takes.
type habits map[training.Deed]float64

func measureHabits(ctx context.Context, class training.Class) (habits, error) {
	class.Creatures, class.Progress = min(class.Creatures, habitOpportunities), nil
	each := (habitOpportunities + class.Creatures - 1) / max(1, class.Creatures)
	usual := habits{}
	var adding sync.Mutex
	err := class.Each(ctx, func(_ int, p *training.Pupil, rng *rand.Rand) {
		for _, deed := range training.Deeds() {
			taken := p.Taken(deed.When(), each, rng.Uint64())
			adding.Lock()
			usual[deed] += float64(taken)
			adding.Unlock()
		}
	})
	for deed := range usual {
		usual[deed] /= float64(each * class.Creatures)
	}
	return usual, err
}

// rare lists the rare deeds or, if there is none, the rarest.
func (h habits) rare() []training.Deed {
	limit := max(rareShare, slices.Min(slices.Collect(maps.Values(h))))
	return slices.DeleteFunc(training.Deeds(), func(d training.Deed) bool { return h[d] > limit })
}

// common lists the common deeds or, if there is none, the commonest.
func (h habits) common() []training.Deed {
	limit := min(commonShare, slices.Max(slices.Collect(maps.Values(h))))
	return slices.DeleteFunc(training.Deeds(), func(d training.Deed) bool { return h[d] < limit })
}
