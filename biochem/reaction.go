package biochem

import (
	"math/bits"

	"savannah/genome"
)

// reactions holds the reactions in running order.
type reactions struct {
	// due has, for each pace, a bit for each reaction that steps at it.
	due  [slowest + 1][MaxOfKind / 64]uint64
	list []reaction
}

type reaction struct {
	reactants [2]reactant
	products  [2]genome.Dose
	keep      uint16
}

type reactant struct {
	genome.Dose
	// level × reciprocal >> 15 is level / Amount, for every level.
	reciprocal uint16
	unlimited  uint8 // 255 for no chemical
}

func (r *reactant) supply(levels *[256]uint8) uint32 {
	return uint32(levels[r.Chemical])*uint32(r.reciprocal)>>15 | uint32(r.unlimited)
}

func newReactions(genes []genome.Reaction) *reactions {
	rs := &reactions{list: make([]reaction, len(genes))}
	for i, gene := range genes {
		r := &rs.list[i]
		r.products, r.keep = gene.Products, gene.Rate.Keep()
		for j, dose := range gene.Reactants {
			amount := uint16(max(dose.Amount, 1))
			r.reactants[j] = reactant{Dose: dose, reciprocal: (1<<15 + amount - 1) / amount}
			if dose.Chemical == 0 {
				r.reactants[j].unlimited = 255
			}
		}
		for pace := slowness(gene.Rate); pace <= slowest; pace++ {
			rs.due[pace][i/64] |= 1 << (i % 64)
		}
	}
	return rs
}

func (rs *reactions) run(levels *[256]uint8, pace int) {
	for half, due := range rs.due[pace] {
		for ; due != 0; due &= due - 1 {
			r := &rs.list[half*64+bits.TrailingZeros64(due)]
			supply := min(r.reactants[0].supply(levels), r.reactants[1].supply(levels))
			if supply == 0 {
				continue
			}
			runs := supply - supply*uint32(r.keep)>>16
			r.reactants[0].use(levels, runs)
			r.reactants[1].use(levels, runs)
			raise(&levels[r.products[0].Chemical], runs*uint32(r.products[0].Amount))
			raise(&levels[r.products[1].Chemical], runs*uint32(r.products[1].Amount))
		}
	}
}

// use stops at zero, which matters when both reactants are one chemical.
func (r *reactant) use(levels *[256]uint8, runs uint32) {
	levels[r.Chemical] = uint8(max(int32(levels[r.Chemical])-int32(runs)*int32(r.Amount), 0))
}
