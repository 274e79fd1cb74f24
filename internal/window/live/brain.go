package live

import (
	"math"
	"slices"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/window/view"
)

func (w *watch) brainOf(c *creature.Creature) (b view.Brain) {
	if w.lobes == nil {
		w.lobes = nameLobes(c)
	}
	b.Lobes = slices.Clone(w.lobes)
	b.Dendrites = make([]view.Dendrite, 0, c.Brain().Dendrites())
	for i := range b.Lobes {
		b.Lobes[i].Outputs = slices.Clone(c.Brain().Lobe(i).Output())
		for index := range b.Lobes[i].Outputs {
			cell := genome.Cell{Lobe: uint8(i), Index: uint16(index)}
			for _, d := range c.Brain().DendritesOf(cell) {
				b.Dendrites = append(b.Dendrites, view.Dendrite{From: d.Source, To: cell, Weight: d.STW})
			}
			for _, link := range c.Brain().LinksOf(cell) {
				b.Dendrites = append(b.Dendrites, view.Dendrite{From: link.Source, To: cell, Weight: uint8(min(math.Abs(link.Weight), 1) * 255)})
			}
		}
	}
	addConcepts(&b, w.learned.concepts)
	return b
}

// addConcepts names each cell of a tract after its situation, and draws it from its cues and to its target.
func addConcepts(b *view.Brain, concepts []creature.Concept) {
	renamed := map[uint8]bool{}
	for _, concept := range concepts {
		lobe := &b.Lobes[concept.Cell.Lobe]
		if !renamed[concept.Cell.Lobe] {
			lobe.Names, renamed[concept.Cell.Lobe] = slices.Clone(lobe.Names), true
		}
		lobe.Names[concept.Cell.Index] = concept.Name
		weight := uint8(min(math.Abs(concept.Weight), 255))
		b.Dendrites = append(b.Dendrites, view.Dendrite{From: concept.Cell, To: concept.Target, Weight: weight})
		for _, cue := range concept.Cues {
			b.Dendrites = append(b.Dendrites, view.Dendrite{From: cue, To: concept.Cell, Weight: weight})
		}
	}
}

func nameLobes(c *creature.Creature) []view.Lobe {
	naming, lobes := names.Of(c.Genome()), make([]view.Lobe, c.Brain().Lobes())
	for i := range lobes {
		lobe := c.Brain().Lobe(i)
		lobes[i] = view.Lobe{Name: naming.Lobe(uint8(i)), Width: max(int(lobe.Gene().Width), 1)}
		if 2*lobes[i].Width < int(lobe.Gene().Height) {
			lobes[i].Width = int(lobe.Gene().Height) // a column would waste the panel
		}
		for index := range lobe.Cells() {
			lobes[i].Names = append(lobes[i].Names, naming.Cell(genome.Cell{Lobe: uint8(i), Index: uint16(index)}))
		}
	}
	return lobes
}
