package brain

import (
	"slices"

	"savannah/brain/internal/column"
	"savannah/genome"
	"savannah/internal/intern"
)

var dendritesByShape = [genome.ShapeCount]int{
	genome.ShapeOne: 1, genome.ShapeSpread: 8, genome.ShapeGather: 8, genome.ShapeSame: 8,
	genome.ShapeBeside: 16, genome.ShapeAcross: 16, genome.ShapeBehind: 16, genome.ShapeOpposite: 8,
}

// What a gate's output is XORed with to give its level. An ungated link's gate
// is a byte that is always zero.
const (
	flipGatedBy     = 0
	flipGatedUnless = 255
	flipUngated     = column.Ungated
)

// Wire grows the innate dendrites of link genes, beside any grown before. A
// link into a lobe that runs no rules, or whose ring does not fit, grows none.
func (b *Brain) Wire(genes []genome.Link) {
	if len(genes) == 0 || len(b.lobes) == 0 {
		return
	}
	var links []column.Link
	for i := range b.lobes {
		l := &b.lobes[i]
		if l.turn == onlyFires {
			continue
		}
		links = append(slices.Grow(links[:0], len(l.links)+len(genes)), l.links...)
		for j := range genes {
			if b.lobeAt(genes[j].To.Lobe).compactLobe == l {
				if link, fits := b.compileLink(genes[j]); fits {
					links = append(links, link)
				}
			}
		}
		if len(links) > len(l.links) {
			l.weighted = uint16(column.Group(links))
			l.links = linkLists.Get(links)
		}
	}
}

// linkLists holds each lobe's links once, however many relatives have them.
var linkLists intern.Lists[column.Link]

// lobeAt returns the lobe that a gene's number stands for.
func (b *Brain) lobeAt(number uint8) Lobe {
	if int(number) < len(b.lobes) {
		return b.Lobe(int(number))
	}
	return b.Lobe(int(number) % len(b.lobes))
}

func (b *Brain) compileLink(gene genome.Link) (link column.Link, fits bool) {
	link = column.Link{Weight: int16(gene.Weight.Fixed()), Shape: gene.Shape}
	fromRing, toRing := gene.Shape.Rings()
	from, to := b.locate(gene.From, fromRing), b.locate(gene.To, toRing)
	link.From, link.To = b.lobeAt(gene.From.Lobe).first+uint16(from), uint16(to)
	link.Gate = b.lobeAt(gene.Gate.Lobe).first + uint16(b.locate(gene.Gate, false))
	switch gene.Gating {
	case genome.GatedBy:
		link.Flip = flipGatedBy
	case genome.GatedUnless:
		link.Flip = flipGatedUnless
	default:
		link.Gate, link.Flip = uint16(len(b.outputs)-1), flipUngated
	}
	return link, from >= 0 && to >= 0
}

// locate returns where in its lobe a cell or ring starts, or below zero if the
// lobe is too small.
func (b *Brain) locate(cell genome.Cell, ring bool) int {
	cells := b.lobeAt(cell.Lobe).Cells()
	index := int(cell.Index) % cells
	if ring {
		return min(index, cells-genome.RingCells)
	}
	return index
}
