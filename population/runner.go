package population

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"savannah/world"
)

// Runner is the Scorer that uses this machine's cores. Its zero value uses
// them all, and its results do not depend on how many.
type Runner struct {
	Workers int
	// Progress, if set, is called after each life, from any goroutine.
	Progress func()
}

// Score implements Scorer.
func (r Runner) Score(ctx context.Context, trials []Trial) ([][]world.Life, error) {
	batches := make([]batch, len(trials))
	for i, trial := range trials {
		batches[i] = batch{sync.OnceValues(trial.Mind.Maker), trial.World, trial.Seeds}
	}
	return r.run(ctx, batches)
}

// Live scores a mind that is not plain data, such as a Mind of the caller's own.
func (r Runner) Live(ctx context.Context, maker MindMaker, settings world.Settings, seeds []uint64) ([]world.Life, error) {
	lives, err := r.run(ctx, []batch{{func() (MindMaker, error) { return maker, nil }, settings, seeds}})
	if err != nil {
		return nil, err
	}
	return lives[0], nil
}

// A batch is a trial whose mind is readied by the first worker to need it.
type batch struct {
	maker    func() (MindMaker, error)
	settings world.Settings
	seeds    []uint64
}

// run deals out lives one at a time, since one may be a thousand times as long as another.
func (r Runner) run(ctx context.Context, batches []batch) ([][]world.Life, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	results, dealt := make([][]world.Life, len(batches)), make([]atomic.Int64, len(batches))
	for i := range batches {
		results[i] = make([]world.Life, len(batches[i].seeds))
	}
	if r.Workers <= 0 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	var workers sync.WaitGroup
	for range r.Workers {
		workers.Go(func() {
			for i := 0; i < len(batches) && ctx.Err() == nil; {
				life := int(dealt[i].Add(1)) - 1
				if life >= len(results[i]) {
					i++
					continue
				}
				var err error
				if results[i][life], err = batches[i].live(ctx, life); err != nil {
					fail(err)
				} else if r.Progress != nil {
					r.Progress()
				}
			}
		})
	}
	workers.Wait()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return results, nil
}

func (b *batch) live(ctx context.Context, index int) (life world.Life, err error) {
	maker, err := b.maker()
	if err != nil {
		return life, err
	}
	seed := b.seeds[index]
	err = maker.With(ctx, seed, func(mind world.Mind) error {
		life, err = world.Live(b.settings, seed, mind)
		return err
	})
	if err != nil {
		return life, &LifeError{index + 1, err}
	}
	return life, nil
}

// LifeError is what went wrong in one life of several, counting from 1.
type LifeError struct {
	Life int
	Err  error
}

func (e *LifeError) Error() string { return fmt.Sprintf("life %d: %v", e.Life, e.Err) }
func (e *LifeError) Unwrap() error { return e.Err }

// With makes a mind, lends it to a function for one life, and then closes it
// if it needs closing.
func (maker MindMaker) With(ctx context.Context, seed uint64, live func(world.Mind) error) error {
	mind, err := maker(ctx, seed)
	if err != nil {
		return err
	}
	err = live(mind)
	if closer, ok := mind.(io.Closer); ok {
		err = errors.Join(err, closer.Close())
	}
	return err
}
