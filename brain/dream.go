package brain

import "savannah/brain/internal/column"

// Reset empties the brain for a dream, or after one: every cell and
// susceptibility becomes zero, and short-term weights return to the long-term.
func (b *Brain) Reset() {
	for i := range b.lobes {
		b.Lobe(i).Clear()
	}
	clear(b.active)
	for i := range b.tracts {
		b.tracts[i].reset(b)
	}
	for i := range b.classes {
		c := &b.classes[i]
		if !c.plastic {
			continue
		}
		clear(c.susceptibility())
		c.susceptible = false
		if !b.frozen {
			copy(c.stw(), c.ltw())
			c.unsettled = false
		}
	}
}

// Consolidate makes a dream's lesson last: each long-term weight rises to its
// short-term weight and, in a cumulative class, also falls to it.
func (b *Brain) Consolidate() {
	if b.frozen {
		return
	}
	for i := range b.classes {
		if c := &b.classes[i]; c.cumulative {
			copy(c.ltw(), c.stw())
		} else {
			column.Apply(column.Max, c.ltw(), c.ltw(), c.stw())
		}
	}
}
