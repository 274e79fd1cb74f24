package lab

import (
	"iter"
	"math/rand/v2"
	"slices"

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
	Number    int // from 0
	Genome    *genome.Genome
	Mutations []string // in words
	Faults    []Fault
	Worse     bool // it has a fault that neither parent has
}

// Children conceives them one at a time.
func (l Litter) Children() iter.Seq2[Child, error] {
	return func(yield func(Child, error) bool) {
		checked := map[string][]Defect{} // children are often clones
		for i := range l.Size {
			g, mutations := genome.Cross(l.Mother, l.Father, l.Rates, rand.New(rand.NewPCG(l.Seed, uint64(i))))
			child, brain := Child{Number: i, Genome: g}, names.Of(g)
			for _, m := range mutations {
				child.Mutations = append(child.Mutations, explain.Mutation(brain, m))
			}
			var err error
			if l.Check {
				err = l.check(&child, checked)
			}
			if !yield(child, err) {
				return
			}
		}
	}
}

func (l Litter) check(child *Child, checked map[string][]Defect) (err error) {
	for _, g := range [...]*genome.Genome{l.Mother, l.Father, child.Genome} {
		if _, known := checked[g.ID()]; !known {
			if checked[g.ID()], err = Check(g, nil); err != nil {
				return err
			}
		}
	}
	defects := checked[child.Genome.ID()]
	for _, d := range defects {
		child.Faults = append(child.Faults, d.Fault)
	}
	child.Worse = !NoWorse(defects, slices.Concat(checked[l.Mother.ID()], checked[l.Father.ID()]))
	return nil
}
