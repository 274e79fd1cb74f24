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
	inOrder       []bool // whether an old gene's partner is at the same point in the order
	oldStretch    []int  // how many unchanged genes come before each
	newStretch    []int
}

// match pairs genes from the surest evidence to the least: the same bytes in
// the same order, the same identity in the same stretch, then either of those
// anywhere, and last a close likeness in the same stretch.
func match(a, b *genome.Genome) *matching {
	m := &matching{before: a.Genes(), after: b.Genes(), inOrder: make([]bool, a.Len())}
	m.newOf = align.Partners(bytesOf(m.before), bytesOf(m.after))
	m.oldOf = align.Invert(m.newOf, b.Len())
	m.oldStretch, m.newStretch = stretches(m.newOf), stretches(m.oldOf)

	type key struct {
		stretch int
		bytes   string
		genome.Identity
		generation uint8
	}
	always := func(_, _ genome.Gene) bool { return true }
	pairUp(m, always, func(g genome.Gene, _ int) key { return key{bytes: g.Bytes()} })
	pairUp(m, always, func(g genome.Gene, stretch int) key {
		return key{stretch: stretch, Identity: g.Header().Identity, generation: g.Header().Generation}
	})
	pairUp(m, always, func(g genome.Gene, _ int) key {
		return key{Identity: g.Header().Identity, generation: g.Header().Generation}
	})
	pairUp(m, alike, func(g genome.Gene, stretch int) key {
		return key{stretch: stretch, Identity: genome.Identity{Kind: g.Header().Kind}}
	})
	for i, j := range m.newOf {
		m.inOrder[i] = j != align.None && m.oldStretch[i] == m.newStretch[j]
	}
	return m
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

// mostTried bounds the candidates for one gene, which keeps matching linear.
const mostTried = 8

// pairUp pairs, in order, genes that are still single, have equal keys and suit each other.
func pairUp[K comparable](m *matching, suit func(a, b genome.Gene) bool, keyOf func(genome.Gene, int) K) {
	waiting := map[K][]int{}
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
		if n := slices.IndexFunc(queue[:min(len(queue), mostTried)], func(j int) bool { return suit(gene, m.after[j]) }); n >= 0 {
			m.newOf[i], m.oldOf[queue[n]], waiting[key] = int32(queue[n]), int32(i), queue[n+1:]
		}
	}
}

// alike reports whether at most a quarter of two genes' bodies differ, as when a
// gene is edited in the text form and takes another id.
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
