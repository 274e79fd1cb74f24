package trial

import (
	"math/rand/v2"

	"savannah/genome"
)

const (
	// variantCells is the size of a tract that breeding grows, and leastFeltRate the learning rate that proves it.
	variantCells  = 32
	leastFeltRate = 16
)

// tractByte is the byte of a tract that a site means.
func tractByte(t *genome.Tract, s site) *uint8 {
	return [...]*uint8{
		&t.LearningRate, &t.Overshadowing, &t.LapseRate, &t.Bare, &t.Pairing, (*uint8)(&t.SusceptibilityRelax), (*uint8)(&t.Forget),
	}[s-tractLearningRate]
}

// growTract makes a copy of one of a genome's tracts that has one step of one rule
// changed, and that learns nothing until breeding raises its rate. It grows none if
// the copy's lobe has no room for it.
func growTract(base *genome.Genome, genes []genome.Gene, rng *rand.Rand) (grown genome.Gene, found bool) {
	var models []*genome.Tract
	var taken [256]int
	var lastID uint16
	for _, gene := range genes {
		if h := gene.Header(); h.Kind == genome.KindTract {
			tract := gene.Value().(*genome.Tract)
			taken[tract.Lobe], lastID = taken[tract.Lobe]+int(tract.Cells), max(lastID, h.ID)
			if h.Flags&genome.Mutable != 0 {
				models = append(models, tract)
			}
		}
	}
	if len(models) == 0 {
		return grown, false
	}
	tract, layout := pick(models, rng), base.BrainLayout(genome.Male)
	if int(tract.Lobe) >= layout.Lobes() || taken[tract.Lobe]+variantCells > layout.Cells(int(tract.Lobe)) {
		return grown, false
	}
	rules := tract.Rules()
	rule, length := pick(rules[:], rng), 0
	for length < len(rule)-1 && rule[length] != genome.OpEnd {
		length++
	}
	rule[rng.IntN(length+1)] = genome.Op(rng.IntN(base.Meanings().Ops))
	tract.Cells, tract.LearningRate = variantCells, 0
	grown = genome.MakeGene(genome.Header{Identity: genome.Identity{ID: lastID + 1}, Generation: 1, Flags: genome.AllFlags}, tract)
	return grown, !grown.SpellsMark()
}
