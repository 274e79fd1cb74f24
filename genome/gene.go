package genome

import (
	"errors"
	"fmt"
)

// Gene is one gene apart from its genome. It never changes: the With methods
// return another.
type Gene struct {
	raw    string // the header and body
	body   string // what the value is read from, which for a short gene runs on
	tagged bool
}

// Gene is the gene at a place in the file.
func (g *Genome) Gene(i int) Gene {
	raw := g.raw(i)
	return Gene{raw, g.body(i, kindOf(raw[atType], raw[atSubtype], g.tagged)), g.tagged}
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

// MakeGene makes a gene with a given header, whose kind is taken from the value.
func MakeGene(h Header, v Value) Gene {
	h.Kind = kindOfValue(v)
	c := codec{writing: true, out: h.appendTo(make([]byte, 0, HeaderSize+h.Kind.Size()))}
	v.layout(&c)
	return geneOf(string(c.out), true)
}

// RawGene makes a gene from its Bytes in a genome with the given tag.
func RawGene(raw []byte, tag Tag) (Gene, error) {
	if len(raw) < HeaderSize {
		return Gene{}, fmt.Errorf("a gene needs at least the %d bytes of its header", HeaderSize)
	}
	return geneOf(string(raw), tag == SavannahTag), nil
}

func geneOf(raw string, tagged bool) Gene { return Gene{raw, raw[HeaderSize:], tagged} }

// Bytes is the gene's header and body as they lie in its genome.
func (g Gene) Bytes() string { return g.raw }

// Header is what the gene says about itself.
func (g Gene) Header() Header { return readHeader(g.raw, g.tagged) }

// Value decodes the body. Its lobes, cells and loci are not yet fitted to a
// brain: see BrainLayout.Fit.
func (g Gene) Value() Value {
	v := g.Header().Kind.NewValue()
	v.layout(&codec{in: g.body})
	return v
}

// WithValue is the gene with another body.
func (g Gene) WithValue(v Value) Gene { return MakeGene(g.Header(), v) }

// WithHeader is the gene with another id, generation, stage, sex or flags.
func (g Gene) WithHeader(h Header) Gene {
	h.Kind = g.Header().Kind
	return geneOf(string(h.appendTo(nil))+g.raw[HeaderSize:], g.tagged)
}

// ErrSpellsMark is the cause when a gene's bytes happen to spell "gene" or "gend".
var ErrSpellsMark = errors.New(`its bytes spell "gene" or "gend", which would split it; change one of its numbers by 1`)

// SpellsMark reports whether the gene would be split when read back.
func (g Gene) SpellsMark() bool { return nextMark(g.raw, HeaderSize) >= 0 }

// appendTo writes the gene, mark and all. In a savannah genome a gene from the
// game is reworded wherever the tag would give its bytes a new meaning.
func (g Gene) appendTo(data []byte, tagged bool) []byte {
	data = append(append(data, geneMark...), g.raw...)
	if !tagged || g.tagged {
		return data
	}
	raw := data[len(data)-len(g.raw):]
	raw[atType] %= gameTypes
	if kind, body := g.Header().Kind, raw[HeaderSize:]; (kind == KindReceptor || kind == KindEmitter) &&
		len(body) > 1 && body[0]%2 == BodyOrgan && body[1] == SavannahTissue {
		body[1] = DummyLocus.Tissue
	}
	return data
}

// Alone is the gene with no neighbour to borrow from: if it is short, the rest
// of its body reads as zeros.
func (g Gene) Alone() Gene { return geneOf(g.raw, g.tagged) }
