package lab

import (
	"iter"
	"math/rand/v2"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
)

// Litter is some children of two genomes. The same seed gives the same children.
type Litter struct {
	Mother, Father *genome.Genome
	Rates          genome.Rates
	Seed           uint64
	Size           int
	Check          bool // whether to look for each child's faults
}

// Child is one of a Litter.
type Child struct {
	Genome    *genome.Genome
	Mutations []string // in words
	Faults    []Fault
	Worse     bool // it has a fault that neither parent has
}

// Children conceives them one at a time, numbered from 0.
func (l Litter) Children() iter.Seq2[int, Child] {
	return func(yield func(int, Child) bool) {
		var inherited []Defect
		if l.Check {
			inherited = append(Check(l.Mother), Check(l.Father)...)
		}
		for i := range l.Size {
			if !yield(i, l.child(i, inherited)) {
				return
			}
		}
	}
}

func (l Litter) child(number int, inherited []Defect) Child {
	g, mutations := genome.Cross(l.Mother, l.Father, l.Rates, rand.New(rand.NewPCG(l.Seed, uint64(number))))
	child, brain := Child{Genome: g}, names.Of(g)
	for _, m := range mutations {
		child.Mutations = append(child.Mutations, explain.Mutation(brain, m))
	}
	if l.Check {
		defects := Check(g)
		for _, d := range defects {
			child.Faults = append(child.Faults, d.Fault)
		}
		child.Worse = !NoWorse(defects, inherited)
	}
	return child
}
