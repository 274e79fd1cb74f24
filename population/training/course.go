package training

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"savannah/creature"
)

// Course is the training of one habit in a class of creatures.
type Course struct {
	Deed      creature.Deed
	Touch     Touch
	Times     int // lessons for each creature
	Creatures int
	Seed      uint64
	Valley    bool // held in the valley, with its sight and its body

	// Progress, if set, is called as each creature finishes, from any goroutine.
	Progress func()
}

// The limits of a Course. Lessons take time, and a founder lasts for about 75.
const (
	MostTimes     = 1000
	MostCreatures = 100_000
)

const (
	// laterDays pass in the garden, or the valley, before the habit is measured again.
	laterDays = 2
	// leastOpportunities, shared among the class, measure the habit each time.
	leastOpportunities = 600
)

// Shares are the shares of opportunities taken by the class and by its untrained twins.
type Shares struct{ Trained, Control float64 }

// Outcome is what a course achieved.
type Outcome struct {
	Curve         []Shares // before any lesson, then after each
	Later         Shares   // after two days in the garden, a save and a reload
	Opportunities int      // behind each share
	Touches       float64  // for each creature; fewer than the lessons if it would not do the deed
	Died          [2]int   // in the garden: trained creatures, then twins
	DiedInClass   int      // trained creatures that did not live to the end of their lessons
	// FirstPupil is the first creature of the class, as its last lesson left it.
	FirstPupil *creature.Creature
}

// Validate checks the course against its limits.
func (course Course) Validate() error {
	switch {
	case course.Times < 0 || course.Times > MostTimes:
		return fmt.Errorf("%d lessons cannot be given; ask for 0 to %d", course.Times, MostTimes)
	case course.Creatures < 1 || course.Creatures > MostCreatures:
		return fmt.Errorf("%d creatures cannot be trained; ask for 1 to %d", course.Creatures, MostCreatures)
	}
	_, err := ParseDeed(course.Deed.String())
	return err
}

// record is what one creature did, or what many did together.
type record struct {
	taken         []int // before any lesson, after each, and later
	touches, died int
}

// Run trains a class on every core. The outcome depends only on the seeds.
func (course Course) Run(ctx context.Context, makePupil PupilMaker) (Outcome, error) {
	if err := course.Validate(); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Opportunities: course.opportunities() * course.Creatures}
	totals := [2]record{{taken: make([]int, course.Times+2)}, {taken: make([]int, course.Times+2)}}
	var adding sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < course.Creatures && running.Err() == nil; i++ {
		group.Go(func() error {
			rng := rand.New(rand.NewPCG(course.Seed, uint64(i)))
			pupil, seed := makePupil(i, rng.Uint64()), rng.Uint64()
			twin := pupil.Clone()
			trained, err := course.train(pupil, course.Touch, seed)
			control, twinErr := course.train(twin, Nothing, seed)
			adding.Lock()
			defer adding.Unlock()
			totals[0].add(trained)
			totals[1].add(control)
			if pupil.Physiology().Dying {
				outcome.DiedInClass++
			}
			if i == 0 {
				outcome.FirstPupil = pupil
			}
			if course.Progress != nil {
				course.Progress()
			}
			return errors.Join(err, twinErr)
		})
	}
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return Outcome{}, err
	}
	for i := range totals[0].taken {
		all := float64(outcome.Opportunities)
		outcome.Curve = append(outcome.Curve, Shares{float64(totals[0].taken[i]) / all, float64(totals[1].taken[i]) / all})
	}
	outcome.Curve, outcome.Later = outcome.Curve[:course.Times+1], outcome.Curve[course.Times+1]
	outcome.Touches = float64(totals[0].touches) / float64(course.Creatures)
	outcome.Died = [2]int{totals[0].died, totals[1].died}
	return outcome, nil
}

func (course Course) opportunities() int {
	return (leastOpportunities + course.Creatures - 1) / course.Creatures
}

// train takes one creature through the course. Its twin gets the same seeds.
func (course Course) train(c *creature.Creature, touch Touch, seed uint64) (r record, err error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	measure := func(c *creature.Creature) error {
		taken, err := course.Habit(c, course.opportunities(), rng.Uint64())
		r.taken = append(r.taken, taken)
		return err
	}
	for range course.Times {
		if err := measure(c); err != nil {
			return r, err
		}
		done, err := course.Teach(c, touch, rng.Uint64())
		if err != nil {
			return r, err
		}
		if done {
			r.touches++
		}
	}
	if err := measure(c); err != nil {
		return r, err
	}
	later, alive, err := course.LiveAlone(c.Clone(), laterDays, rng.Uint64())
	if err != nil {
		return r, err
	}
	if !alive {
		r.died++
	}
	return r, measure(later)
}

func (r *record) add(other record) {
	for i, taken := range other.taken {
		r.taken[i] += taken
	}
	r.touches += other.touches
	r.died += other.died
}
