package brain

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"savannah/brain/internal/column"
	"savannah/genome"
	"savannah/internal/cache"
)

// Brain is a creature's lobes and all that joins them. One goroutine at a time
// may use it, though many may Clone it at once.
type Brain struct {
	lobes   []compactLobe
	classes []class
	tracts  []tract
	// memory holds every column, so that a tick walks through one allocation.
	memory []uint8
	// outputs is the start of memory: each lobe's outputs, then a column of zeros.
	// The states come next, in the same places.
	outputs, states []uint8
	active          column.Set
	// ahead is someone else's memory, to be fetched during the next tick.
	ahead []cache.Span

	// These are never changed in place, so clones share them.
	order      []uint8
	perception perception

	random   rand.PCG
	tick     uint32
	frozen   bool
	lesioned uint32 // a bit for each lobe that takes no turn
}

// New grows a brain from expressed lobe genes. The seed settles its first
// wiring and every later migration.
func New(genes []genome.Lobe, seed uint64) *Brain {
	b := &Brain{lobes: make([]compactLobe, len(genes)), order: tickOrder(genes), perception: newPerception(genes)}
	b.random.Seed(seed, seed^0x9e3779b97f4a7c15)
	for i := range genes {
		b.lobes[i] = newLobe(&genes[i], i)
		for kind := range genes[i].Classes {
			if genome.RunsRules(i) && genes[i].Classes[kind].MaxCount > 0 {
				b.classes = append(b.classes, newClass(genes, i, kind))
			}
		}
	}
	b.allocate()
	for i := range b.classes {
		c := &b.classes[i]
		b.grow(c, genes)
		b.lobes[c.lobe].reads |= c.reads()
	}
	return b
}

// tickOrder is the game's order (the input lobes, perception, the rest), reordered
// by each gene's Order.
func tickOrder(genes []genome.Lobe) []uint8 {
	order := make([]uint8, len(genes))
	for i := range order {
		order[i] = uint8(i)
	}
	if inputs := order[:min(len(order), genome.DecisionLobe)]; len(inputs) > 0 {
		copy(inputs, inputs[1:])
		inputs[len(inputs)-1] = genome.PerceptionLobe
	}
	slices.SortStableFunc(order, func(a, b uint8) int { return cmp.Compare(genes[a].Order, genes[b].Order) })
	return order
}

// Tick gives every lobe one turn.
func (b *Brain) Tick() {
	b.tick++
	w := workspaces.Get().(*workspace)
	for i := range b.tracts {
		if t := &b.tracts[i]; t.gene.AboutThings {
			t.noteDoneTo(b)
		}
	}
	for _, i := range b.order {
		if b.lesioned>>i&1 != 0 {
			continue
		}
		l := b.Lobe(int(i))
		if len(b.ahead) > 0 {
			b.fetchBefore(l.turn)
		}
		if i == genome.PerceptionLobe {
			b.copyToPerception()
		}
		switch l.turn {
		case runsPlainRule:
			l.runPlainRule(i, w)
		case runsRules:
			l.runRules(i, w)
		case runsTracts:
			b.runTracts(i, w)
		default:
			l.fire(l.state(), b.tick)
			l.applyWinnerTakesAll()
		}
		if l.reportsRead {
			l.updateReports()
		}
	}
	workspaces.Put(w)
	if b.ahead != nil {
		cache.Fetch(b.ahead)
		b.ahead = nil
	}
}

// Lobes is the number of lobes.
func (b *Brain) Lobes() int { return len(b.lobes) }

// Lobe returns a lobe by its place among the lobe genes.
func (b *Brain) Lobe(i int) Lobe { return Lobe{&b.lobes[i], b} }

// SetLearning turns learning on or off. While it is off, no weight, strength
// or source changes, even in a dream. A new brain learns.
func (b *Brain) SetLearning(on bool) { b.frozen = !on }

// Lesion silences a lobe for good: it takes no more turns, and its cells stay at rest.
func (b *Brain) Lesion(lobe int) {
	b.lesioned |= 1 << lobe
	l := b.Lobe(lobe)
	for cell := range l.Cells() {
		l.silence(cell)
		l.state()[cell] = l.firing.Rest
	}
	for i := range b.tracts {
		b.tracts[i].recall(b)
	}
}

// Neurons is the number of cells in all lobes.
func (b *Brain) Neurons() (n int) {
	for i := range b.lobes {
		n += b.lobes[i].Cells()
	}
	return n
}

// Dendrites is the number of dendrites, with those that links grow and one for each concept cell of a tract.
func (b *Brain) Dendrites() (n int) {
	for i := range b.classes {
		n += b.classes[i].dendrites()
	}
	for i := range b.tracts {
		n += b.tracts[i].cells
	}
	for i := range b.lobes {
		for _, link := range b.lobes[i].links {
			n += dendritesByShape[link.Shape]
		}
	}
	return n
}

// Kernels names the kernels that this build uses on this processor: "avx2",
// "neon" or "portable". All give the same results.
func Kernels() string {
	if column.Vector {
		return column.VectorName
	}
	return "portable"
}
