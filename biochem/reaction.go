package biochem

import "savannah/genome"

type reaction struct {
	reactants [2]reactant
	products  [2]genome.Dose
	keep      uint16
	slowness  uint8
}

// reactant is an amount of a chemical; of no chemical, the amount is zero.
type reactant struct {
	genome.Dose
	// level × reciprocal >> 15 is level / Amount, for every level.
	reciprocal uint16
}

func newReactions(genes []genome.Reaction) []reaction {
	reactions := make([]reaction, len(genes))
	for i, gene := range genes {
		r := &reactions[i]
		r.products, r.keep, r.slowness = gene.Products, gene.Rate.Keep(), uint8(slowness(gene.Rate))
		for j, dose := range gene.Reactants {
			if amount := uint16(max(dose.Amount, 1)); dose.Chemical != 0 {
				r.reactants[j] = reactant{dose, (1<<15 + amount - 1) / amount}
			}
		}
	}
	return reactions
}

func react(reactions []reaction, levels *[256]uint8, pace uint8) {
	for i := range reactions {
		r := &reactions[i]
		first, second := &r.reactants[0], &r.reactants[1]
		// Most reactions lack a reactant, and on most ticks the same one.
		if levels[first.Chemical] < first.Amount || levels[second.Chemical] < second.Amount || pace < r.slowness {
			continue
		}
		supply := min(first.supply(levels), second.supply(levels))
		runs := supply - supply*uint32(r.keep)>>16
		first.use(levels, runs)
		second.use(levels, runs)
		raise(&levels[r.products[0].Chemical], runs*uint32(r.products[0].Amount))
		raise(&levels[r.products[1].Chemical], runs*uint32(r.products[1].Amount))
	}
}

func (r *reactant) supply(levels *[256]uint8) uint32 {
	if r.Chemical == 0 {
		return 255
	}
	return uint32(levels[r.Chemical]) * uint32(r.reciprocal) >> 15
}

// use stops at zero, which matters when both reactants are one chemical.
func (r *reactant) use(levels *[256]uint8, runs uint32) {
	levels[r.Chemical] = uint8(max(int32(levels[r.Chemical])-int32(runs)*int32(r.Amount), 0))
}
