package genome

import "savannah/genome/internal/align"

// Distance is the share of genes in which two genomes differ: 0 for twins and 1
// when they have no gene in common. A gene that only one has counts as one
// difference, as does one that they have in different forms.
func Distance(a, b *Genome) float64 {
	if a == b {
		return 0
	}
	a, b = UnderOneTag(a, b)
	var shared, same int
	for i, j := range partners(a, b) {
		if j != align.None {
			shared++
			if a.raw(i) == b.raw(int(j)) {
				same++
			}
		}
	}
	all := a.Len() + b.Len() - shared
	return float64(all-same) / float64(max(all, 1))
}

// partners gives, for each gene of a, the place in b of the gene with its identity.
func partners(a, b *Genome) []int32 { return align.Partners(a.identities(), b.identities()) }

func (g *Genome) identities() []uint32 {
	ids := make([]uint32, g.Len())
	for i := range ids {
		id := readIdentity(g.raw(i), g.meanings)
		ids[i] = uint32(id.Kind)<<16 | uint32(id.ID)
	}
	return ids
}
