package biochem

import (
	"cmp"
	"slices"

	"savannah/genome"
	"savannah/internal/intern"
)

// MaxOfKind is the most receptors, emitters or reactions that a creature can
// have; genes for more are ignored.
const MaxOfKind = 128

// Body finds the bytes of brain and body that chemistry touches. Each method
// returns a pointer that is good for life, or nil if the locus is inert. Loci
// with the same pointer are the same locus.
type Body interface {
	ReceptorLocus(genome.Locus) *uint8
	EmitterLocus(genome.Locus) *uint8
}

// genes holds the genes in force, in running order.
type genes struct {
	receptors []genome.Receptor
	emitters  []genome.Emitter
	reactions []genome.Reaction
	ignored   Ignored
}

// Relatives share these.
var (
	receptorGenes intern.Lists[genome.Receptor]
	emitterGenes  intern.Lists[genome.Emitter]
	reactionGenes intern.Lists[genome.Reaction]
	reactionLists intern.Lists[reaction]
	decays        intern.Table[genome.HalfLives, decay]
	noDecay       decay
)

// Ignored counts the genes of each kind that came after MaxOfKind were in force.
type Ignored struct{ Receptors, Emitters, Reactions int }

// Express switches on one stage's chemistry genes. A receptor replaces an
// earlier one on its locus, and an emitter one with its locus and chemical;
// reactions accumulate. Every stage must be given the same body.
func (c *Chemistry) Express(e *genome.Expression, body Body) {
	if len(e.Receptors)+len(e.Emitters)+len(e.Reactions) > 0 {
		g := *c.genes
		g.receptors = merge(g.receptors, e.Receptors, &g.ignored.Receptors, func(r genome.Receptor) identity {
			return identify(body.ReceptorLocus(r.Locus), r.Locus, 0)
		})
		g.emitters = merge(g.emitters, e.Emitters, &g.ignored.Emitters, func(e genome.Emitter) identity {
			return identify(body.EmitterLocus(e.Locus), e.Locus, e.Chemical)
		})
		room := min(len(e.Reactions), MaxOfKind-len(g.reactions))
		g.reactions = slices.Concat(g.reactions, e.Reactions[:room])
		g.ignored.Reactions += len(e.Reactions) - room
		g.receptors, g.emitters, g.reactions = receptorGenes.Get(g.receptors), emitterGenes.Get(g.emitters), reactionGenes.Get(g.reactions)
		c.genes, c.reactions = &g, reactionLists.Get(newReactions(g.reactions))
		c.bind(body)
	}
	if n := len(e.HalfLives); n > 0 {
		c.decay = decays.Get(e.HalfLives[n-1], func() *decay { return newDecay(&e.HalfLives[n-1]) })
	}
	for _, start := range e.Concentrations {
		if start.Chemical != 0 {
			c.Levels[start.Chemical] = start.Amount
		}
	}
}

// identity is what two genes share if the later replaces the earlier.
type identity struct {
	target   *uint8
	inert    genome.Locus
	chemical genome.Chemical
}

func identify(target *uint8, locus genome.Locus, chemical genome.Chemical) identity {
	if target == nil {
		return identity{inert: locus, chemical: chemical}
	}
	return identity{target: target, chemical: chemical}
}

func merge[Gene any](old, added []Gene, ignored *int, identify func(Gene) identity) []Gene {
	merged := make([]Gene, 0, min(len(old)+len(added), MaxOfKind))
	identities := make([]identity, 0, MaxOfKind)
	for _, gene := range slices.Concat(old, added) {
		id := identify(gene)
		if i := slices.Index(identities, id); i >= 0 {
			merged[i] = gene
		} else if len(merged) < MaxOfKind {
			merged, identities = append(merged, gene), append(identities, id)
		} else {
			*ignored++
		}
	}
	return merged
}

// bind compiles the receptors and emitters onto a body's loci.
func (c *Chemistry) bind(body Body) {
	c.receptors, c.emitters = make([]receptor, len(c.genes.receptors)), make([]emitter, len(c.genes.emitters))
	for i, gene := range c.genes.receptors {
		c.receptors[i] = newReceptor(gene, cmp.Or(body.ReceptorLocus(gene.Locus), &c.inert.written))
	}
	for i, gene := range c.genes.emitters {
		c.emitters[i] = newEmitter(gene, cmp.Or(body.EmitterLocus(gene.Locus), &c.inert.read))
	}
}

// Receptors lists the receptors in force.
func (c *Chemistry) Receptors() []genome.Receptor { return slices.Clone(c.genes.receptors) }

// Emitters lists the emitters in force, in running order.
func (c *Chemistry) Emitters() []genome.Emitter { return slices.Clone(c.genes.emitters) }

// Reactions lists the reactions in force, in running order.
func (c *Chemistry) Reactions() []genome.Reaction { return slices.Clone(c.genes.reactions) }

// Ignored counts the genes that have found no room so far.
func (c *Chemistry) Ignored() Ignored { return c.genes.ignored }
