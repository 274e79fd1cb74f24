package genome

import (
	"errors"
	"fmt"
)

// Assemble makes a genome of genes, with any stale bytes to follow. It takes
// the savannah tag, whatever is asked, if one of the genes needs it.
func Assemble(tag Tag, genes []Gene, tail string) (*Genome, error) {
	size := 2*markSize + len(tail)
	for i, gene := range genes {
		h := gene.Header()
		if gene.SpellsMark() {
			return nil, fmt.Errorf("gene %d (%s): %w", i+1, h.Identity, ErrSpellsMark)
		}
		if h.Kind.Savannah() {
			tag = SavannahTag
		}
		size += markSize + len(gene.raw)
	}
	if tag == SavannahTag && tail != "" {
		return nil, errors.New("a savannah genome has no stale bytes after its genes; leave the tail out")
	}
	data := append(make([]byte, 0, size), tag...)
	for _, gene := range genes {
		data = gene.appendTo(data, tag == SavannahTag)
	}
	return Parse(append(append(data, endMark...), tail...))
}

// With makes a genome with g's tag and other genes. It fails if they pass a limit.
func (g *Genome) With(genes []Gene) (*Genome, error) { return Assemble(g.Tag(), genes, "") }
