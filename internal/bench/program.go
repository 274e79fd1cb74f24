package bench

import (
	"cmp"
	"context"
	"errors"

	"savannah/population"
	"savannah/world"
)

// playProgram gives an outside program its lives. The first is lived alone, to learn
// whether the program stays: one that does must meet them in order, on any number of workers.
func (m Mind) playProgram(ctx context.Context, runner population.Runner, settings world.Settings, seeds []uint64) ([]world.Life, error) {
	lives, err := m.playInOrder(ctx, seeds, func(seed uint64, mind world.Mind) (world.Life, error) {
		if runner.Progress != nil {
			defer runner.Progress()
		}
		return world.Live(settings, seed, mind)
	})
	if err != nil {
		return nil, err
	}
	maker, _ := m.maker() // only a candidate's can fail
	rest, err := runner.Live(ctx, maker, settings, seeds[len(lives):])
	if failed, ok := errors.AsType[*population.LifeError](err); ok {
		failed.Life += len(lives)
	}
	return append(lives, rest...), err
}

// playInOrder gives one process of a program the first life, and the others for as long as it stays.
func (m Mind) playInOrder(ctx context.Context, seeds []uint64, live func(uint64, world.Mind) (world.Life, error)) (lives []world.Life, err error) {
	mind, err := m.program.Start(ctx, seeds[0])
	if err != nil {
		return nil, err
	}
	for i, seed := range seeds {
		if i > 0 {
			mind.Begin(seed)
		}
		var life world.Life
		life, err = live(seed, mind)
		if lives = append(lives, life); err != nil || !mind.Stays() {
			break
		}
		mind.End(life)
	}
	if err = errors.Join(err, mind.Close()); err != nil {
		// An interruption kills a program, which must not be blamed for it.
		return nil, cmp.Or[error](context.Cause(ctx), &population.LifeError{Life: len(lives), Err: err})
	}
	return lives, nil
}
