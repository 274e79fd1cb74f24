package explain

import (
	"slices"

	"savannah/genome"
	"savannah/genome/internal/align"
)

// matching pairs the genes of an old genome with those of a new one.
type matching struct {
	before, after []genome.Gene
	newOf         []int32 // each old gene's partner, or align.None
	oldOf         []int32
	oldStretch    []int // how many unchanged genes come before each
	newStretch    []int
}

// pairKey is what two genes must share to be paired; each round fills in some of it.
type pairKey struct {
	stretch    int
	bytes      string
	id         genome.Identity
	generation uint8
}

// match pairs genes from the surest evidence to the least: the same bytes in the
// same order, the same bytes anywhere, the same identity between the same
// unchanged genes, and the same identity anywhere.
func match(a, b *genome.Genome) *matching {
	m := &matching{before: a.Genes(), after: b.Genes()}
	m.newOf = align.Partners(bytesOf(m.before), bytesOf(m.after))
	m.oldOf = align.Invert(m.newOf, b.Len())
	m.oldStretch, m.newStretch = stretches(m.newOf), stretches(m.oldOf)

	always := func(_, _ genome.Gene) bool { return true }
	m.pairUp(always, func(g genome.Gene, _ int) pairKey { return pairKey{bytes: g.Bytes()} })
	m.pairUp(always, func(g genome.Gene, stretch int) pairKey {
		return pairKey{stretch: stretch, id: g.Header().Identity, generation: g.Header().Generation}
	})
	m.pairUp(always, func(g genome.Gene, _ int) pairKey {
		return pairKey{id: g.Header().Identity, generation: g.Header().Generation}
	})
	return m
}

// pairEdits goes on to pair genes that are alike and in the same place, for one
// that is edited in the text form may take another id.
func (m *matching) pairEdits() {
	m.pairUp(alike, func(g genome.Gene, stretch int) pairKey {
		return pairKey{stretch: stretch, id: genome.Identity{Kind: g.Header().Kind}, generation: g.Header().Generation}
	})
}

// inOrder is newOf without the fewest pairs that cross the others: those have moved.
func (m *matching) inOrder() []int32 {
	places := make([]int32, len(m.after))
	for j := range places {
		places[j] = int32(j)
	}
	return align.Partners(m.newOf, places)
}

func bytesOf(genes []genome.Gene) []string {
	all := make([]string, len(genes))
	for i, gene := range genes {
		all[i] = gene.Bytes()
	}
	return all
}

func stretches(partners []int32) []int {
	before, paired := make([]int, len(partners)), 0
	for i, j := range partners {
		if before[i] = paired; j != align.None {
			paired++
		}
	}
	return before
}

// maxCandidates bounds the candidates for one gene, which keeps matching linear.
const maxCandidates = 8

// pairUp pairs, in order, genes that are still single, have equal keys and suit each other.
func (m *matching) pairUp(suit func(a, b genome.Gene) bool, keyOf func(genome.Gene, int) pairKey) {
	waiting := map[pairKey][]int{}
	for j, i := range m.oldOf {
		if i == align.None {
			key := keyOf(m.after[j], m.newStretch[j])
			waiting[key] = append(waiting[key], j)
		}
	}
	for i, gene := range m.before {
		if m.newOf[i] != align.None {
			continue
		}
		key := keyOf(gene, m.oldStretch[i])
		queue := waiting[key]
		if n := slices.IndexFunc(queue[:min(len(queue), maxCandidates)], func(j int) bool { return suit(gene, m.after[j]) }); n >= 0 {
			m.newOf[i], m.oldOf[queue[n]], waiting[key] = int32(queue[n]), int32(i), queue[n+1:]
		}
	}
}

// alike reports whether at most a quarter of two genes' bodies differ.
func alike(a, b genome.Gene) bool {
	x, y := a.Bytes()[genome.HeaderSize:], b.Bytes()[genome.HeaderSize:]
	differing := max(len(x), len(y))
	for at := range min(len(x), len(y)) {
		if x[at] == y[at] {
			differing--
		}
	}
	return differing*4 <= len(x)
}
