package explain

import (
	"slices"

	"savannah/genome"
	"savannah/genome/internal/align"
	"savannah/genome/names"
)

// Effect is what became of a gene.
type Effect string

// The effects.
const (
	Changed Effect = "changed"
	Added   Effect = "added"
	Removed Effect = "removed"
	Moved   Effect = "moved" // the same bytes at another point in the order
)

// Nowhere is the place of a gene in a genome that lacks it.
const Nowhere = align.None

// Change is one gene's difference between an old genome and a new.
type Change struct {
	// Mutation is the change as breeding would record it, so that Genome.Carries
	// can follow it; an added gene counts as a duplication.
	genome.Mutation
	// Gene is the gene itself. Mutation's may be another, whose id shows the change.
	Gene     genome.Identity
	Effect   Effect
	Old, New int // the gene's place in each genome
	Words    string
	Silent   bool // the bytes differ but mean the same

	restoreAt int      // where in the new genome the old gene belongs
	knockOn   bool     // it differs only in numbers that the text form works out
	knockOns  []Change // that this change brought about, and that are undone with it
	renumbers bool     // some of those are cells that it moved
	moves     *moves
}

// Place is where the gene lies in the new genome or, if it was removed, in the old.
func (c Change) Place() int {
	if c.New == Nowhere {
		return c.Old
	}
	return c.New
}

// Diff lists the genes in which a new genome differs from an old, in file order.
// If one has an older savannah tag, it is compared as it would be under the newer.
//
// The text form works out ids and the numbers of cells, so one edit can alter the
// bytes of genes that it did not touch. Those are part of that edit's change.
func Diff(before, after *genome.Genome) []Change {
	before, after = genome.UnderOneTag(before, after)
	changes := diffBy(before, after, withoutID)
	if len(changes) > 1 && slices.ContainsFunc(changes, Change.numbersCells) {
		if named := diffBy(before, after, byNames); len(named) < len(changes) {
			return named
		}
	}
	return changes
}

func diffBy(before, after *genome.Genome, keysOf func(*genome.Genome) []string) []Change {
	m := match(before, after, keysOf)
	m.pairEdits()
	kept := m.inOrder()
	forward, back := m.renumberings()
	oldBrain, newBrain := names.Of(before), names.Of(after)
	var changes []Change
	next := 0 // the first new gene that has not been passed
	addUpTo := func(end int) {
		for ; next < end; next++ {
			if m.oldOf[next] == align.None {
				changes = append(changes, added(newBrain, m.after[next], next))
			}
		}
	}
	for i, gene := range m.before {
		j, inOrder := int(m.newOf[i]), kept[i] != align.None
		c := Change{Old: i, New: j, restoreAt: next}
		if inOrder {
			addUpTo(j + 1)
			c.restoreAt = j
		}
		c.Gene, c.Before = gene.Header().Identity, []byte(gene.Bytes())
		switch {
		case j == align.None:
			c.Effect, c.Kind, c.Words = Removed, genome.Omission, Gene(oldBrain, gene)
			c.Mutation.Gene = c.Gene
			changes = append(changes, c)
			continue
		case !inOrder && (m.oldKeys[i] == m.newKeys[j] || gene.Bytes() == m.after[j].Bytes()):
			c.Effect, c.Words = Moved, Gene(newBrain, m.after[j])
		case gene.Bytes() != m.after[j].Bytes():
			c.Effect = Changed
			c.knockOn = m.oldKeys[i] == m.newKeys[j] || bytesWithoutID(forward.apply(gene)) == bytesWithoutID(m.after[j])
			c.Words, c.Silent = describeEdit(oldBrain, newBrain, gene, m.after[j])
		default:
			continue
		}
		c.Gene, c.After = m.after[j].Header().Identity, []byte(m.after[j].Bytes())
		c.Mutation.Gene = c.Gene
		changes = append(changes, c)
	}
	addUpTo(len(m.after))
	changes = foldKnockOns(changes, m)
	moves := &moves{forward: forward, back: back, folded: slices.ContainsFunc(changes, func(c Change) bool { return c.renumbers })}
	for i, c := range changes {
		changes[i].moves, moves.edited = moves, append(moves.edited, c.New)
	}
	return changes
}

func added(brain *names.Brain, gene genome.Gene, place int) Change {
	return Change{
		Mutation: genome.Mutation{Kind: genome.Duplication, Gene: gene.Header().Identity, After: []byte(gene.Bytes())},
		Gene:     gene.Header().Identity, Effect: Added, Old: Nowhere, New: place, Words: Gene(brain, gene),
	}
}
