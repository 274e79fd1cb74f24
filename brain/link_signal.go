package brain

import (
	"slices"

	"savannah/genome"
)

// LinkSignal is the strongest signal that a link gene's dendrites would carry now,
// after its gate and whatever its weight. The brain need not have that link.
func (b *Brain) LinkSignal(gene genome.Link) uint8 {
	if len(b.lobes) == 0 || b.lobeAt(gene.To.Lobe).turn == onlyFires {
		return 0
	}
	link, fits := b.compileLink(gene)
	if !fits {
		return 0
	}
	signal := b.outputs[link.From]
	if fromRing, _ := gene.Shape.Rings(); fromRing {
		signal = slices.Max(b.outputs[link.From:][:genome.RingCells])
	}
	link.Weight = int16(signal)
	return uint8(link.Gated(b.outputs))
}
