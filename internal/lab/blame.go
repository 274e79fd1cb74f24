package lab

import (
	"fmt"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
)

// Relative is the built-in genome that is nearest to g, or nil if g has under a quarter of its genes from either.
func Relative(g *genome.Genome) (nearest *genome.Genome) {
	if !g.Savannah() {
		return nil
	}
	fewest := 3 * g.Len() / 4
	for _, builtIn := range [...]*genome.Genome{creature.Founder(), creature.Champion()} {
		if changes := len(explain.Diff(builtIn, g)); changes < fewest {
			nearest, fewest = builtIn, changes
		}
	}
	return nearest
}

const (
	// fewChanges are each undone alone; more are undone by halves.
	fewChanges = 4
	// mostTrials bounds the time that blame takes. It is enough to find one change in 512.
	mostTrials = 10
)

// inquiry undoes a genome's changes from a relative, and repeats an ordeal without them.
type inquiry struct {
	undergo     ordeal
	relative, g *genome.Genome
	changes     []explain.Change
	trials      map[string][]Defect
}

// blame fills in the Causes of the defects that an ordeal found. It finds none for one that the relative has too.
func blame(defects []Defect, undergo ordeal, relative, g *genome.Genome) {
	q := inquiry{undergo, relative, g, nil, map[string][]Defect{}}
	q.changes = slices.DeleteFunc(explain.Diff(relative, g), func(c explain.Change) bool { return c.Silent })
	for i, d := range defects {
		if len(q.changes) <= fewChanges {
			defects[i].Causes = q.oneByOne(d.Fault)
		} else {
			defects[i].Causes = q.byHalves(d.Fault)
		}
	}
}

// oneByOne finds the changes whose undoing alone is a cure, or else all if only that is.
func (q *inquiry) oneByOne(fault Fault) (causes []explain.Change) {
	for i, c := range q.changes {
		if q.cures(fault, i, i+1) {
			causes = append(causes, c)
		}
	}
	if causes == nil && len(q.changes) > 1 && q.cures(fault, 0, len(q.changes)) {
		return q.changes
	}
	return causes
}

// byHalves finds the change that completes a cure, when they are undone in order.
func (q *inquiry) byHalves(fault Fault) []explain.Change {
	ill, cured := 0, len(q.changes)
	for cured-ill > 1 {
		switch middle := (ill + cured) / 2; {
		case !q.canTry(0, middle):
			return nil
		case q.cures(fault, 0, middle):
			cured = middle
		default:
			ill = middle
		}
	}
	if !q.cures(fault, 0, cured) {
		return nil
	}
	return q.changes[ill:cured]
}

func (q *inquiry) canTry(first, end int) bool {
	_, tried := q.trials[fmt.Sprint(first, end)]
	return tried || len(q.trials) < mostTrials
}

// cures reports whether a fault goes when a run of the changes is undone.
func (q *inquiry) cures(fault Fault, first, end int) bool {
	key := fmt.Sprint(first, end)
	left, tried := q.trials[key]
	if !tried {
		if !q.canTry(first, end) {
			return false
		}
		reverted, err := explain.Revert(q.relative, q.g, q.changes[first:end]...)
		if err == nil {
			left, err = q.undergo(reverted)
		}
		if err != nil {
			left = []Defect{{Fault: fault}} // it would pass a limit, which cures nothing
		}
		q.trials[key] = left
	}
	return !slices.ContainsFunc(left, func(d Defect) bool { return d.Fault == fault })
}
