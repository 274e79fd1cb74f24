package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// Dendrite describes one learning dendrite as it stands.
type Dendrite struct {
	Class                              int
	Source                             genome.Cell
	Input                              uint8 // the source's output
	Susceptibility, STW, LTW, Strength uint8
	// Contribution is what it adds to its class's total, before the cap at 255
	// and the lobe's gain.
	Contribution uint8
}

// LinkDendrite describes one innate dendrite as it stands.
type LinkDendrite struct {
	Source genome.Cell
	Input  uint8 // the source's output
	Gating genome.Gating
	Gate   genome.Cell // unless it is ungated
	Weight float64     // before gating
	// Contribution is what it adds to the total that excite and inhibit read.
	Contribution float64
}

// DendritesOf lists a cell's learning dendrites. Inputs are the sources'
// present outputs, so one from a lobe that ticks later is yet to be felt.
func (b *Brain) DendritesOf(cell genome.Cell) []Dendrite {
	var list []Dendrite
	index := b.locate(cell, false)
	for kind, c := range b.lobeAt(cell.Lobe).classes {
		if c == nil {
			continue
		}
		for at, end := index, c.end(index); at < end; at += c.stride {
			input, v := b.Lobe(int(c.sourceLobe)).output()[c.source(at)], c.values(at)
			list = append(list, Dendrite{
				Class: kind, Source: genome.Cell{Lobe: c.sourceLobe, Index: uint16(c.source(at))}, Input: input,
				Susceptibility: v.susceptibility, STW: v.stw, LTW: v.ltw, Strength: v.strength,
				Contribution: uint8(int(input) * int(v.stw) >> 8),
			})
		}
	}
	return list
}

// LinksOf lists a cell's innate dendrites, on the same terms as DendritesOf.
func (b *Brain) LinksOf(cell genome.Cell) []LinkDendrite {
	const unit = 1 << genome.WeightShift
	var list []LinkDendrite
	index := b.locate(cell, false)
	for _, link := range b.lobeAt(cell.Lobe).links {
		direction := index - int(link.To)
		if direction < 0 || direction >= genome.RingCells || direction > 0 && !link.OntoRing() {
			continue
		}
		for _, tap := range column.Taps(link.Shape, direction) {
			from := link.From + uint16(tap)
			d := LinkDendrite{Source: b.cellAt(from), Input: b.outputs[from], Weight: float64(link.Weight) / unit}
			d.Contribution = float64(int32(d.Input)*link.Gated(b.outputs)) / unit
			switch link.Flip {
			case flipGatedBy:
				d.Gating, d.Gate = genome.GatedBy, b.cellAt(link.Gate)
			case flipGatedUnless:
				d.Gating, d.Gate = genome.GatedUnless, b.cellAt(link.Gate)
			}
			list = append(list, d)
		}
	}
	return list
}

// cellAt names the cell at a place among the brain's outputs.
func (b *Brain) cellAt(place uint16) genome.Cell {
	lobe := len(b.lobes) - 1
	for b.lobes[lobe].first > place {
		lobe--
	}
	return genome.Cell{Lobe: uint8(lobe), Index: place - b.lobes[lobe].first}
}
