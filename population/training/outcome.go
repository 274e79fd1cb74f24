package training

import (
	"context"
	"math/rand/v2"
	"sync"
)

const (
	// laterDays pass in the garden, or the valley, before the lessons are measured again.
	laterDays = 2
	// leastOpportunities, shared among the class, measure a lesson each time.
	leastOpportunities = 600
)

// Shares are the shares of opportunities taken by a class and by its untrained twins.
type Shares struct{ Trained, Control float64 }

// Result is what became of one lesson.
type Result struct {
	Drill
	Phases []Shares // after each phase
	Final  Shares   // after the course
	Later  Shares   // after two days in the garden, a save and a reload
}

// Outcome is what a course achieved.
type Outcome struct {
	Results       []Result // in the order of Course.Measured
	Curve         []Shares // of the first of them, before any round and then after each
	Opportunities int      // behind each share
	Touches       float64  // for each creature; fewer than the drills if it would not do the deed
	Died          [2]int   // at home: trained creatures, then twins
	DiedInClass   int      // trained creatures that did not live to the end of the course
	// First is the first pupil of the class, as the course left it.
	First *Pupil
}

// Train takes the class and its twins through a course.
func (c Class) Train(ctx context.Context, course Course) (Outcome, error) {
	if err := course.Check(c.Valley); err != nil {
		return Outcome{}, err
	}
	each := (leastOpportunities + c.Creatures - 1) / max(1, c.Creatures)
	outcome := Outcome{Opportunities: each * c.Creatures}
	var totals [2]record
	var adding sync.Mutex
	err := c.Each(ctx, func(index int, p *Pupil, rng *rand.Rand) {
		seed, twin := rng.Uint64(), p.Copy()
		records := [2]record{p.record(course, false, each, seed), twin.record(course, true, each, seed)}
		adding.Lock()
		defer adding.Unlock()
		totals[0].add(records[0])
		totals[1].add(records[1])
		if p.creature.Physiology().Dying {
			outcome.DiedInClass++
		}
		if index == 0 {
			outcome.First = p
		}
	})
	if err != nil {
		return Outcome{}, err
	}
	outcome.fill(course, totals)
	outcome.Touches = float64(totals[0].touches) / float64(c.Creatures)
	return outcome, nil
}

func (o *Outcome) fill(course Course, totals [2]record) {
	shares := func(trained, control int) Shares {
		return Shares{float64(trained) / float64(o.Opportunities), float64(control) / float64(o.Opportunities)}
	}
	for i, taken := range totals[0].curve {
		o.Curve = append(o.Curve, shares(taken, totals[1].curve[i]))
	}
	measured := course.Measured()
	for i, drill := range measured {
		var all []Shares
		for at := i; at < len(totals[0].taken); at += len(measured) {
			all = append(all, shares(totals[0].taken[at], totals[1].taken[at]))
		}
		o.Results = append(o.Results, Result{Drill: drill, Phases: all[:len(course.Phases)], Final: all[len(all)-2], Later: all[len(all)-1]})
	}
	o.Died = [2]int{totals[0].died, totals[1].died}
}
