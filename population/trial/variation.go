package trial

import (
	"math/rand/v2"

	"savannah/genome"
)

// parts is what new links are made from.
type parts struct {
	models []genome.Link // the links that have proved themselves, or came with the founder
	lone   []genome.Cell // the bound cells that are no part of a ring, and so favour no direction
}

// partsOf lists the parts in a genome, given its models.
func partsOf(genes []genome.Gene, models []genome.Link) parts {
	inRing := map[genome.Cell]bool{}
	var bound []genome.Cell
	for _, gene := range genes {
		switch v := gene.Value().(type) {
		case *genome.Link:
			from, to := v.Shape.Rings()
			for i := range uint16(genome.RingCells) {
				inRing[along(v.From, i)] = inRing[along(v.From, i)] || from
				inRing[along(v.To, i)] = inRing[along(v.To, i)] || to
			}
		case *genome.Binding:
			for i := range uint16(v.Count) {
				// A field is a ring and then the own square.
				if field := v.Count == genome.RingCells || v.Count == genome.RingCells+1; v.Role == genome.RoleSense && (!field || i == genome.RingCells) {
					bound = append(bound, along(v.First, i))
				}
			}
		}
	}
	p := parts{models: models}
	for _, cell := range bound {
		if !inRing[cell] {
			p.lone = append(p.lone, cell)
		}
	}
	return p
}

func along(first genome.Cell, cells uint16) genome.Cell {
	return genome.Cell{Lobe: first.Lobe, Index: first.Index + cells}
}

// invent makes a silent copy of a model with a part or two changed.
func (p parts) invent(rng *rand.Rand) genome.Link {
	link := pick(p.models, rng)
	for range 1 + rng.IntN(2) {
		p.vary(&link, rng)
	}
	link.Weight = 0
	return link
}

// vary changes one part of a link, mostly for the like part of another model, so
// that cells which already matter are tried most.
func (p parts) vary(link *genome.Link, rng *rand.Rand) {
	donor := pick(p.models, rng)
	fromRing, toRing := link.Shape.Rings()
	donorFromRing, donorToRing := donor.Shape.Rings()
	lone, found := p.loneCell(donor, rng)
	switch choice := rng.IntN(8); {
	case choice < 1 && found && !fromRing:
		link.From = lone
	case choice < 2:
		link.From, link.Shape = donor.From, reshape(link.Shape, donorFromRing, toRing)
	case choice < 4:
		link.To, link.Shape = donor.To, reshape(link.Shape, fromRing, donorToRing)
	case choice < 5 && fromRing && toRing:
		link.Shape = genome.ShapeSame + genome.Shape(rng.IntN(genome.ShapeCount-int(genome.ShapeSame)))
	case choice < 7 && found:
		link.Gate, link.Gating = lone, pick([]genome.Gating{genome.GatedBy, genome.GatedBy, genome.GatedUnless}, rng)
	default:
		link.Gate, link.Gating = genome.Cell{}, genome.Ungated
	}
}

// loneCell picks a cell to be read alone: the donor's gate or source, or a sense.
func (p parts) loneCell(donor genome.Link, rng *rand.Rand) (cell genome.Cell, found bool) {
	cell, found = donor.Gate, donor.Gating != genome.Ungated
	if fromRing, _ := donor.Shape.Rings(); !fromRing && (!found || rng.IntN(2) == 0) {
		cell, found = donor.From, true
	}
	if len(p.lone) > 0 && (!found || rng.IntN(8) == 0) {
		return pick(p.lone, rng), true
	}
	return cell, found
}

// reshape is the shape nearest to an old one that has these ends.
func reshape(old genome.Shape, fromRing, toRing bool) genome.Shape {
	switch {
	case fromRing && toRing:
		return max(old, genome.ShapeSame)
	case fromRing:
		return genome.ShapeGather
	case toRing:
		return genome.ShapeSpread
	}
	return genome.ShapeOne
}

func pick[T any](from []T, rng *rand.Rand) T { return from[rng.IntN(len(from))] }
