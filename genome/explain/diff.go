package explain

import (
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
	Effect   Effect
	Old, New int // the gene's place in each genome
	Words    string
	Silent   bool // the bytes differ but mean the same

	restoreAt int // where in the new genome the old gene belongs
}

// Diff lists the genes in which a new genome differs from an old, in file order.
// If one has an older savannah tag, it is compared as it would be under the newer.
func Diff(before, after *genome.Genome) []Change {
	before, after = genome.UnderOneTag(before, after)
	m := match(before, after)
	m.pairEdits()
	kept := m.inOrder()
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
			changes = append(changes, c)
			continue
		case gene.Bytes() != m.after[j].Bytes():
			c.Effect = Changed
			c.Words, c.Silent = describeEdit(oldBrain, newBrain, gene, m.after[j])
		case !inOrder:
			c.Effect, c.Words = Moved, Gene(newBrain, m.after[j])
		default:
			continue
		}
		c.Gene, c.After = m.after[j].Header().Identity, []byte(m.after[j].Bytes())
		changes = append(changes, c)
	}
	addUpTo(len(m.after))
	return changes
}

func added(brain *names.Brain, gene genome.Gene, place int) Change {
	return Change{
		Mutation: genome.Mutation{Kind: genome.Duplication, Gene: gene.Header().Identity, After: []byte(gene.Bytes())},
		Effect:   Added, Old: Nowhere, New: place, Words: Gene(brain, gene),
	}
}
