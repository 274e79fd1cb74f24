package explain

import (
	"fmt"

	"savannah/genome"
)

// Label names a gene as every command does: by its place in the file, counting from 1.
func Label(kind genome.Kind, place int) string { return fmt.Sprintf("%s gene %d", kind, place+1) }

// MutationLabel is the Label of a mutated gene in the child or, if it was lost, in a parent.
func MutationLabel(m genome.Mutation, child *genome.Genome, parents ...*genome.Genome) string {
	before, gene := m.Genes(child.Meanings())
	holders := []*genome.Genome{child}
	if m.Kind == genome.Omission {
		gene, holders = before, parents
	}
	for _, g := range holders {
		for place := range g.Len() {
			if g.Header(place).Identity == m.Gene && g.Gene(place).Bytes() == gene.Bytes() {
				return Label(m.Gene.Kind, place)
			}
		}
	}
	for _, g := range holders { // it has mutated twice, or was lifted to a later tag
		if place := placeOf(g, m.Gene, gene.Header().Generation); place != Nowhere {
			return Label(m.Gene.Kind, place)
		}
	}
	return "a " + m.Gene.Kind.String() + " gene"
}

func placeOf(g *genome.Genome, id genome.Identity, generation uint8) int {
	for place := range g.Len() {
		if h := g.Header(place); h.Identity == id && h.Generation == generation {
			return place
		}
	}
	return Nowhere
}
