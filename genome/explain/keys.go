package explain

import (
	"fmt"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/genome/text"
)

// These give each gene a key, which is equal for genes that count as the same.

func byBytes(g *genome.Genome) []string { return keysOf(g, genome.Gene.Bytes) }

// withoutID leaves out the id, which in the text form gives way to any gene that takes it first.
func withoutID(g *genome.Genome) []string { return keysOf(g, bytesWithoutID) }

func bytesWithoutID(gene genome.Gene) string {
	h := gene.Header()
	h.ID = 0
	return gene.WithHeader(h).Bytes()
}

// byNames gives lobes and cells by name, as the text form does, whatever their numbers.
func byNames(g *genome.Genome) []string {
	brain := names.Of(g)
	var nextCell [genome.MaxLobes]uint16
	return keysOf(g, func(gene genome.Gene) string {
		h := gene.Header()
		h.ID = 0
		var key strings.Builder
		fmt.Fprint(&key, h)
		if b, ok := gene.Value().(*genome.Binding); ok {
			brain.Layout().Fit(b)
			// One that follows on from the last in its lobe has no place of its own.
			if next := &nextCell[b.First.Lobe]; b.First.Index == *next {
				*next += uint16(b.Count)
			} else {
				*next = b.First.Index + uint16(b.Count)
				fmt.Fprint(&key, b.First.Index)
			}
			fmt.Fprintln(&key, brain.Lobe(b.First.Lobe), b.Role, b.Name, b.Count)
			return key.String()
		}
		tract, _ := gene.Value().(*genome.Tract)
		for _, field := range text.Fields(gene, brain) {
			if field.Key == "lobe" && tract != nil && tract.Lobe == genome.ConceptLobe {
				continue // a text names it by its job, whichever lobe has come to have that
			}
			key.WriteString("\n" + field.Value)
		}
		return key.String()
	})
}

func keysOf(g *genome.Genome, keyOf func(genome.Gene) string) []string {
	keys := make([]string, g.Len())
	for i := range keys {
		keys[i] = keyOf(g.Gene(i))
	}
	return keys
}
