package brain

import (
	"slices"

	"savannah/genome"
	"savannah/internal/intern"
)

// tract is a run of concept cells, and the episodes through which they learn.
// A tick touches the cells only when the situation or a weight has changed.
type tract struct {
	*tractPlan
	// concepts are the cells that have ever migrated.
	concepts []concept
	present  Situation
	current  bool  // present is what perceive made of cuesSeen
	doneTo   uint8 // the thing that fired as the tick began
	felt     bool  // some total is not zero
	open     uint8 // how many of the episodes are
	cuesSeen cueWords
	episodes [maxEpisodes]Episode
	totals   [genome.MaxTargets]int32 // as links count them
}

// tractPlan is what a tract's gene settles. It never changes, so relatives share it.
type tractPlan struct {
	tractPlace
	susceptibility, reinforcement, weakening, share, lapse program
}

// tractPlace is a gene, and the cells of its lobe that it gets.
type tractPlace struct {
	first, cells int
	gene         genome.Tract
}

var tractPlans intern.Table[tractPlace, tractPlan]

// The operands that mean nothing in a tract.
const hiddenFromTracts = 1<<genome.OpState | totalOperands | totalOperands<<1 | 1<<genome.OpLTW | 1<<genome.OpStrength

// GrowTracts gives a new brain its tracts. One whose cells would lie in a lobe
// that the body writes, or in one that is full, grows nothing.
func (b *Brain) GrowTracts(genes []genome.Tract) {
	var taken [genome.MaxLobes]int
	b.tracts = make([]tract, 0, len(genes))
	for _, gene := range genes {
		l := &b.lobes[gene.Lobe]
		cells := min(int(gene.Cells), l.Cells()-taken[gene.Lobe])
		if gene.Lobe < genome.ConceptLobe || cells == 0 {
			continue
		}
		place := tractPlace{taken[gene.Lobe], cells, gene}
		b.tracts = append(b.tracts, tract{tractPlan: tractPlans.Get(place, place.plan), concepts: make([]concept, 0, cells)})
		taken[gene.Lobe] += cells
		l.turn, b.lobes[gene.Targets.Lobe].fedByTracts = runsTracts, true
	}
}

func (p tractPlace) plan() *tractPlan {
	gene := &p.gene
	return &tractPlan{
		tractPlace:     p,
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
		if t.updatePresent(b) || changed {
			t.recall(b)
		}
	}
}

// reset forgets the situation and the episodes, but nothing that has been learned.
func (t *tract) reset(b *Brain) {
	t.present, t.current, t.open = Situation{}, false, 0
	t.recall(b)
}
