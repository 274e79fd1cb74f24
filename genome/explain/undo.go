package explain

import (
	"cmp"
	"slices"

	"savannah/genome"
)

// undoing takes some genes out of a genome and puts others back.
type undoing struct {
	dropped  map[int]bool
	replaced map[int]genome.Gene
	restored map[int][]genome.Gene // by the place that they go before
}

func (u undoing) apply(g *genome.Genome) (*genome.Genome, error) {
	var genes []genome.Gene
	for place, gene := range g.Genes() {
		if genes = append(genes, u.restored[place]...); !u.dropped[place] {
			genes = append(genes, cmp.Or(u.replaced[place], gene))
		}
	}
	return g.With(append(genes, u.restored[g.Len()]...))
}

// Revert is the later genome with some of Diff's changes undone.
func Revert(before, after *genome.Genome, changes ...Change) (*genome.Genome, error) {
	before, after = genome.UnderOneTag(before, after)
	u := undoing{map[int]bool{}, map[int]genome.Gene{}, map[int][]genome.Gene{}}
	var toNew renumbering // for the genes that are put back
	if i := slices.IndexFunc(changes, func(c Change) bool { return c.renumbers }); i >= 0 {
		for _, place := range changes[i].moves.edited {
			if place != Nowhere && !slices.ContainsFunc(changes, func(c Change) bool { return c.New == place }) {
				u.replaced[place] = changes[i].moves.back.apply(after.Gene(place))
			}
		}
	} else if len(changes) > 0 && changes[0].moves.folded {
		toNew = changes[0].moves.forward
	}
	changes = slices.Clone(changes)
	for _, c := range changes {
		changes = append(changes, c.knockOns...)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return a.Old - b.Old })
	for _, c := range changes {
		if u.dropped[c.New] = true; c.Old != Nowhere {
			u.restored[c.restoreAt] = append(u.restored[c.restoreAt], toNew.apply(before.Gene(c.Old)))
		}
	}
	return u.apply(after)
}

// RevertMutation is Revert for a descendant that carries a mutation, when the
// earlier genome is gone. An omitted gene goes back at the end.
func RevertMutation(carrier *genome.Genome, m genome.Mutation) (*genome.Genome, error) {
	before, after := m.Genes(carrier.Meanings())
	place := carrier.Len()
	if m.Kind != genome.Omission {
		place = placeOf(carrier, m.Gene, after.Header().Generation)
	}
	u := undoing{dropped: map[int]bool{place: true}}
	if m.Kind != genome.Duplication {
		u.restored = map[int][]genome.Gene{place: {before}}
	}
	return u.apply(carrier)
}
