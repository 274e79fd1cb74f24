package report

import (
	"fmt"
	"math"
	"slices"

	"savannah/population"
)

const mostBranches = 14

// branching is the tree of species, each a spindle as thick as it was numerous.
type branching struct {
	Lanes    []tick
	X        []tick
	Spindles []branch
	Joins    []branch
}

// newBranching is nil until there are two species to draw.
func newBranching(p *past) *branching {
	rows := earliest(p.species, mostBranches)
	if len(rows) < 2 || len(p.periods) < 2 {
		return nil
	}
	parents := drawnAncestors(rows, p.species)
	var order []speciesRow // each after its parent, the latest branch nearest, so that no joins cross
	var visit func(parent population.SpeciesID)
	visit = func(parent population.SpeciesID) {
		for _, row := range slices.Backward(rows) {
			if parents[row.ID] == parent {
				order = append(order, row)
				visit(row.ID)
			}
		}
	}
	visit(0)

	xs, counts, most := p.periods.xs(), headcounts(order, p.periods), 1.0
	for _, of := range counts[:len(order)] {
		most = max(most, highest(of))
	}
	first, last := p.periods.span()
	b, lane, ys := &branching{X: countTicks("day", first, last)}, side/float64(len(order)), map[population.SpeciesID]float64{}
	x := func(day int) float64 { return side * min(max(float64(day)-first, 0)/(last-first), 1) }
	for i, row := range order {
		y := lane * (float64(i) + 0.5)
		ys[row.ID], b.Lanes = y, append(b.Lanes, tick{100 * (1 - y/side), row.Name})
		above, below := fmt.Sprintf("M%.0f,%.0f", x(row.Day), y), ""
		for at, count := range counts[i] {
			if half := 0.46 * lane * math.Sqrt(count/most); xs[at] >= x(row.Day) && xs[at] <= x(row.LastDay) {
				above, below = above+fmt.Sprintf(" %.0f,%.0f", xs[at], y-half), fmt.Sprintf(" %.0f,%.0f", xs[at], y+half)+below
			}
		}
		path := fmt.Sprintf("%s %.0f,%.0f%sZ", above, x(row.LastDay), y, below)
		b.Spindles = append(b.Spindles, branch{path, row.Colour, fmt.Sprintf("%s: days %d to %d, up to %d alive", row.Name, row.Day, row.LastDay, row.Peak)})
		if from, drawn := ys[parents[row.ID]]; drawn {
			b.Joins = append(b.Joins, branch{Path: fmt.Sprintf("M%.0f,%.0fV%.0f", x(row.Day), from, y), Colour: row.Colour})
		}
	}
	return b
}

// drawnAncestors finds each drawn species' nearest forebear that is drawn too, or 0.
func drawnAncestors(drawn, all []speciesRow) map[population.SpeciesID]population.SpeciesID {
	ancestors, nearest := map[population.SpeciesID]population.SpeciesID{}, map[population.SpeciesID]population.SpeciesID{}
	for _, row := range all {
		if row.Ancestor < row.ID { // as it is in any sound history, so the walk ends
			ancestors[row.ID] = row.Ancestor
		}
	}
	for _, row := range drawn {
		up := ancestors[row.ID]
		for up != 0 && !slices.ContainsFunc(drawn, func(r speciesRow) bool { return r.ID == up }) {
			up = ancestors[up]
		}
		nearest[row.ID] = up
	}
	return nearest
}
