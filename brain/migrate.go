package brain

import (
	"math/bits"

	"savannah/brain/internal/column"
)

// The ways in which loose dendrites migrate; 0 is not at all.
const (
	migrateSingly = 1 + iota
	migrateTogether
)

func (b *Brain) migrate(c *class, w *workspace) {
	switch c.migration {
	case migrateSingly:
		b.moveLooseDendrites(c, w)
	case migrateTogether:
		b.rewireNextCell(c, w)
	}
}

// activeSources lists the source lobe's active cells in rising order.
func (b *Brain) activeSources(c *class, w *workspace) []uint16 {
	sources := w.candidates[:0]
	for cell := range b.Lobe(int(c.sourceLobe)).active().All() {
		sources = append(sources, uint16(cell))
	}
	return sources
}

// moveLooseDendrites has each firing cell try its first loose dendrite on one
// random active source. Most tries fail, so a block of cells tries at once.
func (b *Brain) moveLooseDendrites(c *class, w *workspace) {
	l := b.Lobe(int(c.lobe))
	output, firing, loose := l.output(), l.active(), c.loose()
	var sources []uint16
	for first := 0; first < c.cells; first += column.BlockCells {
		var trying uint16 // a bit for each cell of the block
		var wanted column.Wanted
		var draws [column.BlockCells]randomBits
		for active := firing.Block(first); active != 0; active &= active - 1 {
			i := bits.TrailingZeros16(active)
			if output[first+i] == 0 || loose[first+i] == 0 {
				continue
			}
			if sources == nil {
				if sources = b.activeSources(c, w); len(sources) == 0 {
					return
				}
			}
			trying, draws[i] = trying|1<<i, b.drawBits()
			wanted.Set(i, int(sources[draws[i].between(0, len(sources)-1)]))
		}
		if trying == 0 {
			continue
		}
		trying &^= column.Wired(&wanted, c.lanes()[first:], c.blocks()[first:], c.strength()[first:], c.stride)
		for ; trying != 0; trying &= trying - 1 {
			i := bits.TrailingZeros16(trying)
			c.countAttached(loose, first+i)
			c.attach(first+i, c.firstLoose(first+i), wanted.Source(i), draws[i])
		}
	}
}

func (c *class) firstLoose(cell int) (at int) {
	strength, stride := c.strength(), c.stride
	for at = cell; strength[at] != 0; {
		at += stride
	}
	return at
}
