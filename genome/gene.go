package genome

import (
	"errors"
	"fmt"
)

// Gene is one gene apart from its genome. It never changes: the With methods
// return another.
type Gene struct {
	raw      string // the header and body
	body     string // what the value is read from, which for a short gene runs on
	meanings *Meanings
}

// Gene is the gene at a place in the file.
func (g *Genome) Gene(i int) Gene {
	raw := g.raw(i)
	return Gene{raw, g.body(i, kindOf(raw[atType], raw[atSubtype], g.meanings)), g.meanings}
}

// Genes lists the genes in file order. Alter the list and give it to With.
func (g *Genome) Genes() []Gene {
	genes := make([]Gene, g.Len())
	for i := range genes {
		genes[i] = g.Gene(i)
	}
	return genes
}

// NewGene makes a gene for either sex that switches on at hatching, with every
// flag and the value's NaturalID.
func NewGene(v Value) Gene {
	return MakeGene(Header{Identity: Identity{ID: NaturalID(v)}, Flags: AllFlags}, v)
}

// MakeGene makes a gene with a given header, whose kind is taken from the value,
// under the earliest savannah tag that can say it.
func MakeGene(h Header, v Value) Gene {
	newest := tags[len(tags)-1]
	gene := newest.MakeGene(h, v)
	for _, m := range tags[1 : len(tags)-1] {
		if !m.Has(kindOfValue(v)) {
			continue
		}
		earlier := m.MakeGene(h, gene.Value())
		if earlier.lifted(unbounded(m), unbounded(newest)).raw == gene.WithValue(gene.Value()).raw {
			return earlier
		}
	}
	return gene
}

// MakeGene makes a gene under this tag, which must have the value's kind.
func (m *Meanings) MakeGene(h Header, v Value) Gene {
	h.Kind = kindOfValue(v)
	c := codec{writing: true, meanings: m, size: m.Size(h.Kind)}
	c.out = h.appendTo(make([]byte, 0, HeaderSize+c.size))
	v.layout(&c)
	c.finish()
	return geneOf(string(c.out), m)
}

// RawGene makes a gene from its Bytes in a genome with this tag.
func (m *Meanings) RawGene(raw []byte) (Gene, error) {
	if len(raw) < HeaderSize {
		return Gene{}, fmt.Errorf("a gene needs at least the %d bytes of its header", HeaderSize)
	}
	if err := m.checkType(raw[atType]); err != nil {
		return Gene{}, fmt.Errorf("the gene %w", err)
	}
	return geneOf(string(raw), m), nil
}

func geneOf(raw string, m *Meanings) Gene { return Gene{raw, raw[HeaderSize:], m} }

// Bytes is the gene's header and body as they lie in its genome.
func (g Gene) Bytes() string { return g.raw }

// Header is what the gene says about itself.
func (g Gene) Header() Header { return readHeader(g.raw, g.meanings) }

// Value decodes the body. Its lobes, cells and loci are not yet fitted to a
// brain: see BrainLayout.Fit.
func (g Gene) Value() Value {
	kind := g.Header().Kind
	v := kind.NewValue()
	v.layout(g.meanings.reader(kind, g.body))
	return v
}

// WithValue is the gene with another body, under its own tag or, if that is
// the game's, the first savannah tag.
func (g Gene) WithValue(v Value) Gene { return later(g.meanings, sav1).MakeGene(g.Header(), v) }

// WithHeader is the gene with another id, generation, stage, sex or flags.
func (g Gene) WithHeader(h Header) Gene {
	h.Kind = g.Header().Kind
	return geneOf(string(h.appendTo(nil))+g.raw[HeaderSize:], g.meanings)
}

// ErrSpellsMark is the cause when a gene's bytes happen to spell "gene" or "gend".
var ErrSpellsMark = errors.New(`its bytes spell "gene" or "gend", which would split it; change one of its numbers by 1`)

// SpellsMark reports whether the gene would be split when read back.
func (g Gene) SpellsMark() bool { return nextMark(g.raw, HeaderSize) >= 0 }

// appendTo writes the gene, mark and all.
func (g Gene) appendTo(data []byte) []byte { return append(append(data, geneMark...), g.raw...) }

// WithoutNeighbours is the gene with no neighbour to borrow from: if it is short, the rest
// of its body reads as zeros.
func (g Gene) WithoutNeighbours() Gene { return geneOf(g.raw, g.meanings) }
