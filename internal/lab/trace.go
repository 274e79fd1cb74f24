package lab

import (
	"fmt"
	"iter"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// tracer follows a defect back through the genes, in the light of a life.
type tracer struct {
	*life
	brain *names.Brain
}

func (t *tracer) names() *names.Brain {
	if t.brain == nil {
		t.brain = names.Of(t.genome)
	}
	return t.brain
}

// genesOf yields the place and fitted value of each gene of one type.
func genesOf[V genome.Value](t *tracer) iter.Seq2[int, V] {
	return func(yield func(int, V) bool) {
		plan := t.genome.BrainLayout(t.sex)
		for place, gene := range t.genome.Genes() {
			if v, ok := gene.Value().(V); ok {
				if plan.Fit(v); !yield(place, v) {
					return
				}
			}
		}
	}
}

// find lists the genes that suit and were switched on, latest last, and those
// for this sex that suit but were not.
func find[V genome.Value](t *tracer, suits func(V) bool) (on, off []int) {
	for place, v := range genesOf[V](t) {
		switch h := t.genome.Header(place); {
		case !suits(v) || !h.In(t.sex):
		case h.Stage <= t.stage:
			on = append(on, place)
		default:
			off = append(off, place)
		}
	}
	slices.SortStableFunc(on, func(a, b int) int { return int(t.genome.Header(a).Stage) - int(t.genome.Header(b).Stage) })
	return on, off
}

func missing(what string, off []int) Diagnosis {
	if len(off) > 0 {
		return Diagnosis{"no gene that is switched on " + what, off}
	}
	return Diagnosis{Words: "no gene " + what}
}

// body explains why a receptor locus of the body is not as it should be.
func (t *tracer) body(tissue, site uint8) Diagnosis {
	l := genome.Locus{Organ: genome.BodyOrgan, Tissue: tissue, Site: site}
	name := t.names().Locus(names.ReceptorLoci, l)
	on, off := find(t, func(r *genome.Receptor) bool { return r.Locus == l })
	if len(on) == 0 {
		return missing("sets "+name, off)
	}
	place := on[len(on)-1]
	r := t.genome.Gene(place).Value().(*genome.Receptor)
	chemical, low, high := names.Chemical(r.Chemical), t.lowest[r.Chemical], t.highest[r.Chemical]
	switch {
	case r.Chemical == 0, r.Gain == 0:
		return Diagnosis{"the receptor for " + name + " responds to nothing", []int{place}}
	case high == 0:
		d := t.source(r.Chemical)
		return Diagnosis{d.Words, append(d.Genes, place)}
	case r.Subtract && low > r.Threshold:
		halfLives, off := find(t, func(*genome.HalfLives) bool { return true })
		return Diagnosis{fmt.Sprintf("%s never falls to %d, having a half-life of %s", chemical, r.Threshold, t.halfLife(r.Chemical, halfLives)),
			slices.Concat(halfLives[max(len(halfLives)-1, 0):], off, []int{place})}
	}
	return Diagnosis{fmt.Sprintf("%s follows %s, which ran from %d to %d", name, chemical, low, high), append([]int{place}, t.actingOn(r.Chemical)...)}
}

// actingOn lists the genes that make a chemical, use it up or let it decay.
func (t *tracer) actingOn(c genome.Chemical) []int {
	users, _ := find(t, func(r *genome.Reaction) bool { return holds(r.Reactants[:], c) && !holds(r.Products[:], c) })
	halfLives, _ := find(t, func(*genome.HalfLives) bool { return true })
	return slices.Concat(t.source(c).Genes, users, halfLives[max(len(halfLives)-1, 0):])
}

func (t *tracer) halfLife(c genome.Chemical, genes []int) string {
	if len(genes) == 0 {
		return "none"
	}
	return names.HalfLife(t.genome.Gene(genes[len(genes)-1]).Value().(*genome.HalfLives)[c])
}

// source explains why there is none of a chemical.
func (t *tracer) source(c genome.Chemical) Diagnosis {
	emitters, offEmitters := find(t, func(e *genome.Emitter) bool { return e.Chemical == c })
	reactions, offReactions := find(t, func(r *genome.Reaction) bool { return holds(r.Products[:], c) })
	starts, offStarts := find(t, func(s *genome.Concentration) bool { return s.Chemical == c })
	if on := slices.Concat(emitters, reactions, starts); len(on) > 0 {
		return Diagnosis{"no " + names.Chemical(c) + " builds up", on}
	}
	return missing("makes "+names.Chemical(c), slices.Concat(offEmitters, offReactions, offStarts))
}

func holds(doses []genome.Dose, c genome.Chemical) bool {
	return slices.ContainsFunc(doses, func(d genome.Dose) bool { return d.Chemical == c })
}

func (t *tracer) starch() Diagnosis {
	on, off := find(t, func(r *genome.Reaction) bool { return holds(r.Reactants[:], genome.Starch) })
	if len(on) == 0 {
		return missing("breaks starch down", off)
	}
	return Diagnosis{"the reactions that take starch yield no fuel", on}
}
