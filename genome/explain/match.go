package explain

import (
	"slices"

	"savannah/genome"
	"savannah/genome/internal/align"
)

// matching pairs the genes of an old genome with those of a new one.
type matching struct {
	before, after []genome.Gene
	oldKeys       []string // genes with equal keys count as the same
	newKeys       []string
	newOf         []int32 // each old gene's partner, or align.None
	oldOf         []int32
	oldStretch    []int // how many unchanged genes come before each
	newStretch    []int
}

// pairKey is what two genes must share to be paired; each round fills in some of it.
type pairKey struct {
	stretch    int
	key        string
	id         genome.Identity
	generation uint8
}

// match pairs genes from the surest evidence to the least: the same key in the
// same order, the same key anywhere, the same identity between the same
// unchanged genes, and the same identity anywhere.
func match(a, b *genome.Genome, keysOf func(*genome.Genome) []string) *matching {
	m := &matching{before: a.Genes(), after: b.Genes(), oldKeys: keysOf(a), newKeys: keysOf(b)}
	m.newOf = align.PartnersFromBothEnds(m.oldKeys, m.newKeys)
	m.oldOf = align.Invert(m.newOf, b.Len())
	m.oldStretch, m.newStretch = stretches(m.newOf), stretches(m.oldOf)

	m.pairUp(always, func(_ genome.Header, key string, _ int) pairKey { return pairKey{key: key} })
	m.pairUp(always, func(h genome.Header, _ string, stretch int) pairKey {
		return pairKey{stretch: stretch, id: h.Identity, generation: h.Generation}
	})
	m.pairUp(always, func(h genome.Header, _ string, _ int) pairKey {
		return pairKey{id: h.Identity, generation: h.Generation}
	})
	return m
}

func always(_, _ int) bool { return true }

// pairEdits goes on to pair genes of one kind in the same place, for one that is edited
// in the text form may take another id. They must be alike, or the only ones there.
func (m *matching) pairEdits() {
	place := func(h genome.Header, _ string, stretch int) pairKey {
		return pairKey{stretch: stretch, id: genome.Identity{Kind: h.Kind}}
	}
	m.pairUp(func(i, j int) bool { return alike(m.before[i], m.after[j]) }, place)
	m.pairUp(func(i, j int) bool { return alone(m.newOf, i) && alone(m.oldOf, j) }, place)
}

// alone reports whether a gene's neighbours both have partners.
func alone(partners []int32, i int) bool {
	return (i == 0 || partners[i-1] != align.None) && (i+1 == len(partners) || partners[i+1] != align.None)
}

// inOrder is newOf without the fewest pairs that cross the others: those have moved.
func (m *matching) inOrder() []int32 {
	places := make([]int32, len(m.after))
	for j := range places {
		places[j] = int32(j)
	}
	return align.Partners(m.newOf, places)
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
func (m *matching) pairUp(suit func(i, j int) bool, keyOf func(h genome.Header, key string, stretch int) pairKey) {
	waiting := map[pairKey][]int{}
	for j, i := range m.oldOf {
		if i == align.None {
			key := keyOf(m.after[j].Header(), m.newKeys[j], m.newStretch[j])
			waiting[key] = append(waiting[key], j)
		}
	}
	for i, gene := range m.before {
		if m.newOf[i] != align.None {
			continue
		}
		key := keyOf(gene.Header(), m.oldKeys[i], m.oldStretch[i])
		queue := waiting[key]
		if n := slices.IndexFunc(queue[:min(len(queue), maxCandidates)], func(j int) bool { return suit(i, j) }); n >= 0 {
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
