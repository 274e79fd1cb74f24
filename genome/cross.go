package genome

import (
	"bytes"
	"math/rand/v2"

	"savannah/genome/internal/align"
)

// Genes are copied from one parent for a run of this many before a change is due.
const (
	shortestRun = 10
	longestRun  = 100
)

// maxAttempts is how often Cross tries for a child that is within the limits.
const maxAttempts = 8

// Cross conceives a child. It copies runs of genes from each parent in turn,
// changing parent only at a gene that both have in the same order, and returns
// the errors that it made. Give one parent twice for a mutated clone.
//
// The child has the later of its parents' tags; see AlignParents.
//
// The child is always within the limits: a conception that passes one is tried
// again, and in the end the child is its mother's clone.
func Cross(mother, father *Genome, rates Rates, rng *rand.Rand) (*Genome, []Mutation) {
	clone := mother
	mother, father = AlignParents(mother, father)
	c := copier{parents: [2]*Genome{mother, father}, tag: mother.Tag(), slip: chanceOf(rates.Slip), step: chanceOf(rates.Trait), rng: rng}
	c.partners[0] = partners(mother, father)
	c.partners[1] = align.Invert(c.partners[0], father.Len())
	c.data = make([]byte, 0, max(mother.end(), father.end())*9/8)
	for range maxAttempts {
		c.points.start(rates.Point, rng)
		c.weights.start(rates.Weight, rng)
		c.conceive()
		if child, err := Parse(c.data); err == nil {
			return child, c.mutations
		}
	}
	return clone, nil
}

type copier struct {
	parents         [2]*Genome
	partners        [2][]int32
	tag             Tag
	slip, step      chance
	points, weights hitCounter
	rng             *rand.Rand

	data      []byte
	mutations []Mutation
}

func (c *copier) conceive() {
	c.data, c.mutations = append(c.data[:0], c.tag...), nil
	side, run := c.rng.IntN(2), c.drawRun()
	for i := 0; i < c.parents[side].Len(); i, run = i+1, run-1 {
		if run > 0 || c.partners[side][i] == align.None {
			c.copy(c.parents[side].Gene(i))
			continue
		}
		side, i, run = 1-side, int(c.partners[side][i]), c.drawRun()
		c.copyOrSlip(c.parents[side].Gene(i))
	}
	c.data = append(c.data, endMark...)
}

func (c *copier) drawRun() int { return shortestRun + c.rng.IntN(longestRun-shortestRun+1) }

// copyOrSlip copies the first gene after a change of parent.
func (c *copier) copyOrSlip(gene Gene) {
	h := gene.Header()
	var slip Flags
	if c.slip.happens(c.rng) {
		slip = h.Flags & [...]Flags{Duplicable, Deletable}[c.rng.IntN(2)]
	}
	if slip == Deletable {
		c.mutations = append(c.mutations, Mutation{Omission, h.Identity, []byte(gene.raw), nil})
		return
	}
	c.copy(gene)
	if slip == Duplicable {
		h.Generation = max(h.Generation, h.Generation+1)
		double := gene.WithHeader(h)
		c.mutations = append(c.mutations, Mutation{Duplication, h.Identity, []byte(gene.raw), []byte(double.raw)})
		c.copy(double)
	}
}

// copy appends a gene to the child, with any point mutations.
func (c *copier) copy(gene Gene) {
	c.data = gene.appendTo(c.data)
	if Flags(gene.raw[atFlags])&Mutable == 0 {
		return
	}
	raw := c.data[len(c.data)-len(gene.raw):]
	id := readIdentity(gene.raw, gene.meanings)
	if gene.meanings.Steps(id.Kind) {
		c.takeSteps(raw, id.Kind)
	} else {
		c.flipBits(raw, id, gene.meanings)
	}
	if string(raw) != gene.raw {
		c.mutations = append(c.mutations, Mutation{PointMutation, id, []byte(gene.raw), bytes.Clone(raw)})
	}
}

// flipBits makes the point mutations that fall in a gene.
func (c *copier) flipBits(raw []byte, id Identity, m *Meanings) {
	exposed := len(raw) - HeaderSize
	if id.Kind.Named() {
		exposed = min(exposed, m.Size(id.Kind))
	}
	first := HeaderSize
	if id.Kind == KindTract { // its rates and rules mutate, but not what it joins
		first, exposed = first+tractWiringBytes, max(exposed-tractWiringBytes, 0)
	}
	// Any other stage would lose a lobe or a tract, so a savannah genome spares theirs.
	withStage := exposed + 1
	if m.Savannah() && id.Kind.GrowsAtHatching() {
		withStage = exposed
	}
	c.points.advance(withStage, c.rng, func(place int) {
		at := first + place
		if place == exposed {
			at = atStage
		}
		flip(raw, at, c.rng)
	})
	if id.Kind == KindLink && exposed > atWeight {
		c.weights.advance(1, c.rng, func(int) {
			flip(raw, HeaderSize+atWeight, c.rng)
		})
	}
}
