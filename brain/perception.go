package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// exclusiveLink marks a copied lobe whose cells may not be combined in a concept.
const exclusiveLink = 2

// perception says how the linked lobes lie end to end in the perception lobe.
type perception struct {
	copies []lobeCopy
	// exclusive holds, for each perception cell, the exclusive lobe that it
	// copies, or 0.
	exclusive []uint8
}

type lobeCopy struct{ lobe, at, width uint16 }

func newPerception(genes []genome.Lobe) perception {
	if len(genes) == 0 {
		return perception{}
	}
	room := genes[genome.PerceptionLobe].Cells()
	p := perception{exclusive: make([]uint8, room)}
	for i, at := 1, 0; i < len(genes) && at < room; i++ {
		if genes[i].PerceptionLink == 0 {
			continue
		}
		cells := min(genes[i].Cells(), room-at)
		p.copies = append(p.copies, lobeCopy{uint16(i), uint16(at), uint16(column.Padded(cells))})
		if genes[i].PerceptionLink == exclusiveLink {
			for cell := range cells {
				p.exclusive[at+cell] = uint8(i)
			}
		}
		at += cells
	}
	return p
}

// copyToPerception lifts each perception cell's state to the output that it copies. A
// source's padding is zero and lifts nothing; overflow lands in padding.
func (b *Brain) copyToPerception() {
	state := b.states // in which the perception lobe comes first
	for _, c := range b.perception.copies {
		part := state[c.at : c.at+c.width]
		column.Apply(column.Max, part, part, b.Lobe(int(c.lobe)).output()[:c.width])
	}
}

// CopiedFrom follows a perception cell back to the cell that it copies. Any
// other cell is its own origin.
func (b *Brain) CopiedFrom(cell genome.Cell) genome.Cell {
	for _, c := range b.perception.copies {
		if index := cell.Index - c.at; cell.Lobe == genome.PerceptionLobe && int(index) < b.lobes[c.lobe].Cells() {
			return genome.Cell{Lobe: uint8(c.lobe), Index: index}
		}
	}
	return cell
}
