package wild

import (
	"slices"

	"savannah/genome/delta"
	"savannah/population"
)

// wholeEvery is the most generations through which a genome must be rebuilt from differences.
const wholeEvery = 64

// inheritance is the hatchling's genome as the history keeps it.
func (e *embryo) inheritance() (h population.Inheritance) {
	child, generation := e.hatchling.Creature.Genome(), e.hatchling.Generation
	if e.Genome != nil { // its father is unknown
		return population.Inheritance{Genome: child}
	}
	h.Difference = delta.Of(child, e.Mother.Genome, e.Father.Genome)
	if min(e.Mother.Generation, e.Father.Generation)/wholeEvery != generation/wholeEvery {
		h.Genome = child
	}
	return h
}

// Forebears are all that a later birth may descend from: the living, and the
// parents of eggs. One may come twice, and the dead have only an ID and a Genome.
func (w *Run) Forebears() []population.Profile {
	all := w.Standings().Living
	for _, p := range w.nursery.parents() {
		all = append(all, population.Profile{Pedigree: population.Pedigree{ID: p.ID}, Genome: p.Genome})
	}
	return slices.DeleteFunc(all, func(p population.Profile) bool { return p.ID == population.Nobody })
}
