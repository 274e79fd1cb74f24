package column

import (
	"math/bits"
	"slices"

	"savannah/genome"
)

// Link is a link gene in the form that the kernels read.
type Link struct {
	From, Gate uint16 // places among all the brain's outputs
	Flip       uint16 // the gate level is the gate's output XOR this
	Weight     int16
	To         uint16 // a cell of the target lobe
	Shape      genome.Shape
	end        uint8
}

// What ends at a link, in a list grouped by target.
const (
	endOfNothing = iota
	endOfRing
	endOfCell
)

// Group sorts links as SumLinks needs them, so that it can total each target's
// in a register.
func Group(links []Link) {
	target := func(link Link) int {
		if link.OntoRing() {
			return int(link.To)
		}
		return MaxCells + int(link.To)
	}
	slices.SortStableFunc(links, func(a, b Link) int { return target(a) - target(b) })
	for i := range links {
		switch link := &links[i]; {
		case i+1 < len(links) && target(*link) == target(links[i+1]):
			link.end = endOfNothing
		case link.OntoRing():
			link.end = endOfRing
		default:
			link.end = endOfCell
		}
	}
}

// OntoRing reports whether the link ends on a ring rather than on one cell.
func (l *Link) OntoRing() bool {
	_, ring := l.Shape.Rings()
	return ring
}

// Gated is the link's weight at its gate's present level.
func (l *Link) Gated(outputs []uint8) int32 {
	return int32(l.Weight) * int32(uint16(outputs[l.Gate])^l.Flip) >> 8
}

// Totals is working space for SumLinks, which leaves it zero.
type Totals [MaxCells]int32

func sumLinksPortable(excite, inhibit []uint8, totals *Totals, links []Link, outputs []uint8) {
	for i := range links {
		link := &links[i]
		ring := load(outputs, int(link.From))
		if link.Shape <= genome.ShapeSpread {
			ring &= 0xff
		}
		if ring == 0 {
			continue
		}
		weight := link.Gated(outputs)
		if weight == 0 {
			continue
		}
		switch to := totals[link.To:]; link.Shape {
		case genome.ShapeOne:
			to[0] += int32(ring) * weight
		case genome.ShapeGather:
			const even = 0x00ff00ff00ff00ff
			to[0] += int32((ring&even+ring>>8&even)*0x0001000100010001>>48) * weight
		case genome.ShapeSpread:
			addRing(to, ring*ones, weight)
		case genome.ShapeSame:
			addRing(to, ring, weight)
		case genome.ShapeOpposite:
			addRing(to, bits.RotateLeft64(ring, 32), weight)
		default:
			turn := 8 * int(link.Shape-genome.ShapeSame)
			addRing(to, bits.RotateLeft64(ring, turn), weight)
			addRing(to, bits.RotateLeft64(ring, -turn), weight)
		}
	}
	for i := range excite {
		total := totals[i] >> genome.WeightShift
		excite[i], inhibit[i] = uint8(min(max(total, 0), 255)), uint8(min(max(-total, 0), 255))
	}
	clear(totals[:len(excite)])
}

func addRing(totals []int32, ring uint64, weight int32) {
	for i := range totals[:genome.RingCells] {
		totals[i] += int32(ring&0xff) * weight
		ring >>= 8
	}
}

// Taps lists the cells, counted from a link's From, that one direction of its
// target ring reads, or its one target cell.
func Taps(shape genome.Shape, direction int) []int {
	const ring = genome.RingCells
	switch turn := int(shape) - int(genome.ShapeSame); shape {
	case genome.ShapeOne, genome.ShapeSpread:
		return []int{0}
	case genome.ShapeGather:
		return []int{0, 1, 2, 3, 4, 5, 6, 7}
	case genome.ShapeSame, genome.ShapeOpposite:
		return []int{(direction + turn) % ring}
	default:
		return []int{(direction + turn) % ring, (direction + ring - turn) % ring}
	}
}
