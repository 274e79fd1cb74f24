package population

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Crew does the work that can be shared out. Runner is this machine's crew, and
// one that spans machines hands each piece to a Runner, so they agree exactly.
type Crew interface {
	Scorer
	// Spend lives through each Spell, and returns their ends in the same order.
	Spend(ctx context.Context, spells []Spell) ([]SpellEnd, error)
}

// Employer is a Run whose work any Crew can do. It starts with a Runner.
type Employer interface {
	Employ(crew Crew)
}

// Spend implements Crew. An island has one core, or more if there are some to spare.
func (r Runner) Spend(ctx context.Context, spells []Spell) ([]SpellEnd, error) {
	if r.Workers <= 0 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	ends := make([]SpellEnd, len(spells))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.Workers)
	for i := range spells {
		group.Go(func() (err error) {
			ends[i], err = spells[i].spend(ctx, max(r.Workers/len(spells), 1))
			return err
		})
	}
	return ends, group.Wait()
}
