package genometest

import (
	"encoding/binary"
	"slices"
	"testing"

	"savannah/genome"
)

// Norn is a Creatures 1 genome of our own: the sample without its savannah genes.
func Norn(t testing.TB) *genome.Genome {
	t.Helper()
	genes := Sample(t).Genes()
	genes = slices.DeleteFunc(genes, func(gene genome.Gene) bool {
		lobe, isLobe := gene.Value().(*genome.Lobe)
		return gene.Header().Kind.Savannah() && (!isLobe || lobe.Name != "")
	})
	for i, gene := range genes {
		if lobe, isLobe := gene.Value().(*genome.Lobe); isLobe {
			lobe.Savannah = false
			genes[i] = gene.WithValue(lobe)
		}
	}
	g, err := genome.Assemble(genome.Untagged, genes, "")
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Export wraps a genome's bytes as the game's .exp file does, with an owner's details around them.
func Export(genes []byte, sex genome.Sex, stage genome.Stage) []byte {
	return slices.Concat([]byte("\xff\xff\x01\x00\x08\x00Creature owned by Ann\xff\xff\x01\x00\x07\x00CGenome"),
		binary.LittleEndian.AppendUint32(nil, uint32(len(genes))), []byte{'1', 'A', 'B', 'C', byte(sex), 0, 0, 0, byte(stage)},
		genes, []byte("Ann's address"))
}
