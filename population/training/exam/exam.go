// Package exam gives a class a battery of courses, and says which kinds of learning it shows.
//
//   - Sit all of it, or some items: [Sit], [Names].
//
// Each pupil draws its own deeds and cues for each item, so that no item hangs on one draw.
package exam

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"savannah/population/training"
)

// leastOpportunities, shared among the class, are behind each figure.
const leastOpportunities = 400

// Figure is the share of opportunities taken in one case, by the class and by its twins.
type Figure struct {
	Name string
	training.Shares
}

// effect is how far the class has moved from its twins.
func (f Figure) effect() float64 { return f.Trained - f.Control }

// Result is one line of a report card.
type Result struct {
	Name    string
	Course  string // in words
	Rule    string // for a pass, in words
	Passed  bool
	Figures []Figure
}

// item is one part of the exam. Its run measures the same figures for every pupil.
type item struct {
	name, course, rule string
	run                func(*sitting)
	passes             func([]Figure) bool
}

// Names lists the items in their order.
func Names() (names []string) {
	for _, it := range items {
		names = append(names, it.name)
	}
	return names
}

// CheckNames refuses any name that is not an item's.
func CheckNames(names []string) error {
	for _, name := range names {
		if !slices.Contains(Names(), name) {
			return fmt.Errorf("the exam has no item %.40q; choose from %s", name, strings.Join(Names(), ", "))
		}
	}
	return nil
}

// Sit gives the class the named items, or all of them, in the exam's order. An item's
// result is the same whichever others are sat. Progress is called for each pupil in each item.
func Sit(ctx context.Context, class training.Class, names ...string) (card []Result, err error) {
	if err := CheckNames(names); err != nil {
		return nil, err
	}
	seeds := rand.New(rand.NewPCG(class.Seed, 0))
	usual, err := measureHabits(ctx, class)
	if err != nil {
		return nil, err
	}
	for _, it := range items {
		if class.Seed = seeds.Uint64(); len(names) > 0 && !slices.Contains(names, it.name) {
			continue
		}
		figures, err := measure(ctx, class, leastOpportunities, usual, it.run)
		if err != nil {
			return nil, err
		}
		card = append(card, Result{it.name, it.course, it.rule, it.passes(figures), figures})
	}
	return card, nil
}

// measure sits every pupil, and pools their figures.
func measure(ctx context.Context, class training.Class, opportunities int, usual habits, run func(*sitting)) (figures []Figure, err error) {
	each := (opportunities + class.Creatures - 1) / max(1, class.Creatures)
	var adding sync.Mutex
	err = class.Each(ctx, func(_ int, p *training.Pupil, rng *rand.Rand) {
		s := sitting{pupil: p, twin: p.Copy(), rng: rng, usual: usual, opportunities: each, counts: new([]Figure)}
		run(&s)
		adding.Lock()
		defer adding.Unlock()
		for i, count := range *s.counts {
			if i == len(figures) {
				figures = append(figures, Figure{Name: count.Name})
			}
			// Whole numbers add up exactly, in any order.
			figures[i].Trained += count.Trained
			figures[i].Control += count.Control
		}
	})
	for i := range figures {
		figures[i].Trained /= float64(each * class.Creatures)
		figures[i].Control /= float64(each * class.Creatures)
	}
	return figures, err
}
