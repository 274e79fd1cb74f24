package column

import (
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

// Ungated is the Flip of a link without a gate. Its Gate is a place that is always zero.
const Ungated = 256

// What ends at a link, in a grouped list.
const (
	endOfNothing = iota
	endOfRing
	endOfCell
)

// Group sorts links into runs, as SumLinks needs them. Those from one cell to one
// cell need no vector, and make two runs: the ungated and the gated. The rest
// make a run for each target, so that it can be totalled in a register.
// Those without weight add nothing, and go last; Group counts the others.
func Group(links []Link) (weighted int) {
	sortByRun(links)
	for i := range links {
		if links[i].Weight != 0 {
			weighted++
		}
		switch link := &links[i]; {
		case i+1 < len(links) && link.run() == links[i+1].run():
			link.end = endOfNothing
		case link.OntoRing():
			link.end = endOfRing
		default:
			link.end = endOfCell
		}
	}
	return weighted
}

// run numbers the run that a link belongs to, in their order.
func (l *Link) run() uint32 {
	switch {
	case l.Weight == 0:
		return 2 + 2*MaxCells
	case l.OntoRing():
		return 2 + uint32(l.To)
	case l.Shape != genome.ShapeOne:
		return 2 + MaxCells + uint32(l.To)
	case l.Flip == Ungated:
		return 0
	}
	return 1
}

// sortByRun keeps the order within each run. It sorts numbers, which is several times quicker than sorting links.
func sortByRun(links []Link) {
	before, keys := slices.Clone(links), make([]uint64, len(links))
	for i := range links {
		keys[i] = uint64(links[i].run())<<32 | uint64(i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		links[i] = before[uint32(key)]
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
