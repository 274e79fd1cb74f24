package lab

import (
	"cmp"
	"slices"
	"sort"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
)

// kinDistance is the genetic distance within which a genome is taken for the founder's kin.
const kinDistance = 0.9

// Relative is a healthy relative for Blame: the founder if g is its kin, or else nil.
func Relative(g *genome.Genome) *genome.Genome {
	if g.Savannah() && genome.Distance(creature.Founder(), g) < kinDistance {
		return creature.Founder()
	}
	return nil
}

// Blame finds the change from a healthy relative that brings on a defect, by
// halving the list of changes that are undone. If several are at fault it finds
// one; it finds none if the relative has the fault too.
func Blame(relative, g *genome.Genome, d Defect) (explain.Change, bool) {
	changes := explain.Diff(relative, g)
	curedBy := func(n int) bool {
		reverted, err := explain.Revert(relative, g, changes[:n]...)
		return err == nil && !slices.ContainsFunc(examine(reverted, cmp.Or(d.Sex, genome.Male)), func(found Defect) bool {
			return found.Fault == d.Fault
		})
	}
	if len(changes) == 0 || !curedBy(len(changes)) {
		return explain.Change{}, false
	}
	return changes[sort.Search(len(changes)-1, func(i int) bool { return curedBy(i + 1) })], true
}
