package training

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
)

// ErrDiedInClass means that a pupil's chemistry killed it before its lessons were over.
var ErrDiedInClass = errors.New("a pupil died before its lessons were over")

// Effect is the short way of Train: it gives one drill so many times, and measures the lesson
// once, in so many opportunities for each pupil. The shares hold even with ErrDiedInClass.
func (c Class) Effect(ctx context.Context, drill Drill, times, opportunities int) (Shares, error) {
	phase := Phase{Drills: []Drill{drill}, Times: times}
	if err := (Course{Phases: []Phase{phase}}).Check(c.Valley); err != nil {
		return Shares{}, err
	}
	var trained, control atomic.Int64
	var died atomic.Bool
	err := c.Each(ctx, func(_ int, p *Pupil, rng *rand.Rand) {
		twin, seed := p.Copy(), rng.Uint64()
		p.Attend(phase)
		twin.Observe(phase)
		trained.Add(int64(p.Taken(drill.Lesson, opportunities, seed)))
		control.Add(int64(twin.Taken(drill.Lesson, opportunities, seed)))
		if p.creature.Physiology().Dying || twin.creature.Physiology().Dying {
			died.Store(true)
		}
	})
	if err == nil && died.Load() {
		err = ErrDiedInClass
	}
	all := float64(opportunities * c.Creatures)
	return Shares{float64(trained.Load()) / all, float64(control.Load()) / all}, err
}
