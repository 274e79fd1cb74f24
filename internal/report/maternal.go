package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"savannah/population"
	"savannah/saves/history"
	"savannah/world"
)

const (
	mostLeaves   = 90
	mostAncestry = 10_000 // look-ups in the history
)

// maternalTree is the mothers' lines of some of the living, back to where they meet.
type maternalTree struct {
	Leaves       int
	CommonMother *card // the one that all descend from, if there is one
	Branches     []branch
	X            []tick
}

type branch struct {
	Path, Colour, Text string
}

type lineage struct {
	history.Life
	children []*lineage
	living   bool
}

func newMaternalTree(living []population.Profile, cards cardMaker) (*maternalTree, error) {
	leaves := population.Sample(living, mostLeaves)
	roots, err := traceMothers(leaves, cards.history)
	if err != nil || len(roots) == len(leaves) {
		return nil, err
	}
	tree := &maternalTree{Leaves: len(leaves)}
	if len(roots) == 1 {
		mother, err := cards.card(roots[0].ID, smallPortrait)
		if err != nil {
			return nil, err
		}
		tree.CommonMother = &mother
	}
	first := slices.MinFunc(roots, byBirth).Born
	last := 1 + slices.MaxFunc(living, func(a, b population.Profile) int { return cmp.Compare(a.Born, b.Born) }).Born
	x := func(step int64) float64 { return side * float64(step-first) / float64(last-first) }
	tree.X = countTicks("day", float64(first)/world.DaySteps, float64(last)/world.DaySteps)

	// Each of the living has a row of its own, and a mother lies amid her children.
	rows := 0.0
	var draw func(l *lineage) float64
	draw = func(l *lineage) float64 {
		var ys []float64
		if l.living {
			ys, rows = append(ys, side*(rows+0.5)/float64(len(leaves))), rows+1
		}
		for _, child := range l.children {
			ys = append(ys, draw(child))
		}
		y := (ys[0] + ys[len(ys)-1]) / 2
		reach := func(to *lineage, toX, toY float64) {
			from := x(l.Born)
			tree.Branches = append(tree.Branches, branch{
				fmt.Sprintf("M%.1f,%.1fC%.1f,%.1f %.1f,%.1f %.1f,%.1f", from, y, (from+toX)/2, y, (from+toX)/2, toY, toX, toY),
				speciesColour(to.Species), fmt.Sprintf("%s, generation %d, %s", to.Name, to.Generation, cards.species[to.Species]),
			})
		}
		if l.living {
			reach(l, side, ys[0])
			ys = ys[1:]
		}
		for i, child := range l.children {
			reach(child, x(child.Born), ys[i])
		}
		return y
	}
	for _, root := range roots {
		draw(root)
	}
	return tree, nil
}

func byBirth(a, b *lineage) int { return cmp.Or(cmp.Compare(a.Born, b.Born), cmp.Compare(a.ID, b.ID)) }

// traceMothers follows the youngest line back a generation at a time, until
// all have met or reached one with no recorded mother, and returns where they began.
func traceMothers(leaves []population.Profile, past *history.History) ([]*lineage, error) {
	var open, roots []*lineage
	known := map[population.ID]*lineage{}
	find := func(id population.ID) (*lineage, error) {
		if known[id] != nil {
			return known[id], nil
		}
		life, err := past.Life(id)
		if err != nil {
			return nil, err
		}
		known[id] = &lineage{Life: life}
		at, _ := slices.BinarySearchFunc(open, known[id], byBirth)
		open = slices.Insert(open, at, known[id])
		return known[id], nil
	}
	for _, leaf := range leaves {
		l, err := find(leaf.ID)
		if err != nil {
			return nil, err
		}
		l.living = true
	}
	for len(open) > 0 && len(open)+len(roots) > 1 && len(known) < mostAncestry {
		youngest := open[len(open)-1]
		open = open[:len(open)-1]
		mother, err := find(youngest.Mother)
		if errors.Is(err, history.ErrUnrecorded) {
			roots = append(roots, youngest)
			continue
		} else if err != nil {
			return nil, err
		}
		mother.children = append(mother.children, youngest)
	}
	return append(roots, open...), nil
}
