package explain

import (
	"bytes"
	"cmp"
	"slices"

	"savannah/genome"
)

// numbersCells reports whether the gene is one from which the text form numbers lobes and cells.
func (c Change) numbersCells() bool {
	return c.Gene.Kind.IsLobe() || c.Gene.Kind == genome.KindBinding
}

// foldKnockOns makes each knock-on part of a change that can have caused it: one of its
// own kind for an id, and otherwise a lobe or a binding. Genes that only pass ids among
// themselves are one change, the first's. Any other without a cause stays.
func foldKnockOns(changes []Change, m *matching) []Change {
	ofKind, layout := map[genome.Kind]*Change{}, (*Change)(nil)
	for i := range slices.Backward(changes) {
		if c := &changes[i]; !c.knockOn {
			if ofKind[c.Gene.Kind] = c; c.numbersCells() {
				layout = c
			}
		}
	}
	folded, tookPart := map[int]bool{}, map[genome.Identity]*Change{}
	for i, c := range changes {
		if !c.knockOn {
			continue
		}
		cause, moved := ofKind[c.Gene.Kind], !bytes.Equal(c.Before[genome.HeaderSize:], c.After[genome.HeaderSize:])
		if cause == nil || moved {
			cause = layout
		}
		if was := m.before[c.Old].Header().Identity; cause == nil && !moved {
			cause = cmp.Or(tookPart[was], tookPart[c.Gene])
			tookPart[was], tookPart[c.Gene] = cmp.Or(cause, &changes[i]), cmp.Or(cause, &changes[i])
		}
		if cause != nil {
			cause.knockOns, folded[c.Old] = append(cause.knockOns, c), true
			cause.renumbers = cause.renumbers || moved
		}
	}
	changes = slices.DeleteFunc(changes, func(c Change) bool { return folded[c.Old] })
	for i := range changes {
		changes[i].followByFreeID(m)
	}
	return changes
}

// followByFreeID makes the Mutation of an added or removed gene name an id that only one of
// the genomes has. The gene's own may have passed from, or to, a gene that both have.
func (c *Change) followByFreeID(m *matching) {
	from, to := map[genome.Identity]genome.Identity{}, map[genome.Identity]genome.Identity{}
	for _, k := range c.knockOns {
		was := m.before[k.Old].Header().Identity
		from[k.Gene], to[was] = was, k.Gene
	}
	passed := map[Effect]map[genome.Identity]genome.Identity{Removed: from, Added: to}[c.Effect]
	for range len(passed) {
		if next, found := passed[c.Mutation.Gene]; found {
			c.Mutation.Gene = next
		}
	}
}
