package genome

import (
	"errors"
	"fmt"
)

// Assemble makes a genome of genes, with any stale bytes to follow. It takes a
// later tag than is asked if one of the genes needs it, and lifts genes from
// earlier tags so that they mean what they did.
func Assemble(tag Tag, genes []Gene, tail string) (*Genome, error) {
	if err := tag.Check(); err != nil {
		return nil, err
	}
	meanings, size := tag.Meanings(), 2*markSize+len(tail)
	for _, gene := range genes {
		if later(meanings, gene.needs()) != meanings {
			meanings, tag = gene.meanings, gene.meanings.Tag
		}
		size += markSize + len(gene.raw)
	}
	if meanings.Savannah() && tail != "" {
		return nil, errors.New("a savannah genome has no stale bytes after its genes; leave the tail out")
	}
	layouts := map[*Meanings]*BrainLayout{}
	layoutUnder := func(m *Meanings) *BrainLayout {
		if layouts[m] == nil {
			layouts[m] = new(BrainLayoutOf(genes, m))
		}
		return layouts[m]
	}
	data := append(make([]byte, 0, size), tag...)
	for i, gene := range genes {
		if later(gene.meanings, meanings) != gene.meanings {
			gene = gene.lifted(layoutUnder(gene.meanings), layoutUnder(meanings))
		}
		if gene.SpellsMark() {
			return nil, fmt.Errorf("gene %d (%s): %w", i+1, gene.Header().Identity, ErrSpellsMark)
		}
		data = gene.appendTo(data)
	}
	return Parse(append(append(data, endMark...), tail...))
}

// needs is the earliest tag of a genome that may hold the gene. The first
// savannah tag lays out the game's kinds as the game does.
func (g Gene) needs() *Meanings {
	if g.meanings == sav1 && !g.Header().Kind.Savannah() {
		return game
	}
	return g.meanings
}

// With makes a genome with g's tag and other genes. It fails if they pass a limit.
func (g *Genome) With(genes []Gene) (*Genome, error) { return Assemble(g.Tag(), genes, "") }
