package brain

import (
	"slices"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// tract is a run of concept cells, and the episodes through which they learn.
// A tick touches the cells only when the situation or a weight has changed.
type tract struct {
	*tractPlan
	// concepts are the cells that have ever migrated; its capacity is the tract's size.
	concepts []concept
	present  Situation
	doneTo   uint8 // the thing that fired as the tick began
	felt     bool  // some total is not zero
	open     uint8 // how many of the episodes are
	episodes [maxEpisodes]Episode
	totals   [genome.MaxTargets]int32 // as links count them
}

// tractPlan is what a tract's gene settles. It never changes, so clones share it.
type tractPlan struct {
	gene                                                   genome.Tract
	first                                                  int // its first cell in its lobe
	susceptibility, reinforcement, weakening, share, lapse program
}

// The operands that mean nothing in a tract.
const hiddenFromTracts = 1<<genome.OpState | totalOperands | totalOperands<<1 | 1<<genome.OpLTW | 1<<genome.OpStrength

// GrowTracts gives a new brain its tracts. One whose cells would lie in a lobe
// that the body writes, or in one that is full, grows nothing.
func (b *Brain) GrowTracts(genes []genome.Tract) {
	var taken [genome.MaxLobes]int
	for _, gene := range genes {
		l := &b.lobes[gene.Lobe]
		cells := min(int(gene.Cells), l.Cells()-taken[gene.Lobe])
		if gene.Lobe < genome.ConceptLobe || cells == 0 {
			continue
		}
		b.tracts = append(b.tracts, tract{tractPlan: planOf(gene, taken[gene.Lobe]), concepts: make([]concept, 0, cells)})
		taken[gene.Lobe] += cells
		l.holdsTracts, b.lobes[gene.Targets.Lobe].fedByTracts = true, true
	}
}

func planOf(gene genome.Tract, first int) *tractPlan {
	return &tractPlan{
		gene: gene, first: first,
		susceptibility: compile(gene.SusceptibilityRule, hiddenFromTracts),
		reinforcement:  compile(gene.ReinforcementRule, hiddenFromTracts),
		weakening:      compile(gene.WeakeningRule, hiddenFromTracts),
		share:          compile(gene.ShareRule, hiddenFromTracts),
		lapse:          compile(gene.LapseRule, hiddenFromTracts),
	}
}

func cloneTracts(tracts []tract) []tract {
	twins := slices.Clone(tracts)
	for i := range twins {
		t := &twins[i]
		t.concepts = append(make([]concept, 0, cap(t.concepts)), t.concepts...)
	}
	return twins
}

// room is every cell of the tract, used or not.
func (t *tract) room() []concept { return t.concepts[:cap(t.concepts)] }

// noteDoneTo keeps what the body has said its last deed was done to, before the lobe's turn replaces it.
func (t *tract) noteDoneTo(b *Brain) { t.doneTo = t.firingThing(b) }

// runTracts is the turn of a lobe that holds tracts.
func (b *Brain) runTracts(lobe uint8, w *workspace) {
	for i := range b.tracts {
		t := &b.tracts[i]
		if t.gene.Lobe != lobe {
			continue
		}
		changed := !b.frozen && t.learn(b, w)
		if now := t.perceive(b); changed || now != t.present {
			t.present = now
			t.recall(b)
		}
	}
}

// recall fires the concepts that fit the present situation, and totals what they bring each target.
func (t *tract) recall(b *Brain) {
	if len(t.concepts) == 0 {
		return
	}
	l, levels := &b.lobes[t.gene.Lobe], t.present.levelsByCue()
	working := b.lesioned>>t.gene.Lobe&1 == 0
	t.totals, t.felt = [genome.MaxTargets]int32{}, false
	for i, c := range t.concepts {
		cell, level := t.first+i, uint8(0)
		if working && (c.thing == self || c.thing == t.present.Thing) {
			level = t.firing(c, &levels)
		}
		if l.state[cell], l.output[cell] = level, level; level == 0 {
			l.active.Remove(cell)
			continue
		}
		l.active.Add(cell)
		t.totals[c.target] += c.brings(level)
		t.felt = true
	}
}

// addTotals adds what the tract brings a lobe to the totals of that lobe's links.
func (t *tract) addTotals(lobe uint8, totals *column.Totals) {
	if t.felt && t.gene.Targets.Lobe == lobe {
		for i, total := range t.totals[:t.gene.TargetCount] {
			totals[int(t.gene.Targets.Index)+i] += total
		}
	}
}

// reset forgets the situation and the episodes, but nothing that has been learned.
func (t *tract) reset(b *Brain) {
	t.present, t.open = Situation{}, 0
	t.recall(b)
}
