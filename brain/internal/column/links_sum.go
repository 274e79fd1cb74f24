package column

import (
	"math/bits"

	"savannah/genome"
)

// Totals is working space for SumLinks, which leaves it zero.
type Totals [MaxCells]int32

func sumLinksPortable(excite, inhibit []uint8, totals *Totals, links []Link, outputs []uint8) {
	rest := addSingles(totals, links, outputs)
	addRings(totals, rest, outputs)
	clear(excite)
	clear(inhibit)
	inhibit = inhibit[:len(excite)]
	for i, total := range totals[:len(excite)] {
		if total > 0 {
			excite[i] = uint8(min(total>>genome.WeightShift, 255))
		} else if total < 0 {
			inhibit[i] = uint8(min(-(total >> genome.WeightShift), 255))
		}
	}
	clear(totals[:len(excite)])
}

// addSingles adds the links from one cell to one cell, which come first, and returns the rest.
func addSingles(totals *Totals, links []Link, outputs []uint8) []Link {
	for i := range links {
		link := &links[i]
		if link.Shape != genome.ShapeOne {
			return links[i:]
		}
		totals[link.To] += int32(outputs[link.From]) * link.Gated(outputs)
	}
	return nil
}

func addRings(totals *Totals, links []Link, outputs []uint8) {
	for i := range links {
		link := &links[i]
		ring, weight := load(outputs, int(link.From)), link.Gated(outputs)
		if link.Shape == genome.ShapeSpread {
			ring = ring & 0xff * ones
		}
		if ring == 0 || weight == 0 {
			continue
		}
		if link.Shape == genome.ShapeGather {
			const even = 0x00ff00ff00ff00ff
			totals[link.To] += int32((ring&even+ring>>8&even)*0x0001000100010001>>48) * weight
			continue
		}
		turn := 8 * max(int(link.Shape)-int(genome.ShapeSame), 0)
		to := (*[genome.RingCells]int32)(totals[link.To:])
		addRing(to, bits.RotateLeft64(ring, turn), weight)
		if turn%32 != 0 { // neither straight on nor opposite, so there are two ways round
			addRing(to, bits.RotateLeft64(ring, -turn), weight)
		}
	}
}

func addRing(totals *[genome.RingCells]int32, ring uint64, weight int32) {
	totals[0] += int32(uint8(ring)) * weight
	totals[1] += int32(uint8(ring>>8)) * weight
	totals[2] += int32(uint8(ring>>16)) * weight
	totals[3] += int32(uint8(ring>>24)) * weight
	totals[4] += int32(uint8(ring>>32)) * weight
	totals[5] += int32(uint8(ring>>40)) * weight
	totals[6] += int32(uint8(ring>>48)) * weight
	totals[7] += int32(uint8(ring>>56)) * weight
}
