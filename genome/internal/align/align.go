// Package align pairs equal elements of two sequences without crossing.
package align

import (
	"slices"
	"sort"
)

// None marks an element that has no partner.
const None = -1

// A short run of inserted or lost elements is stepped over when enough of what
// follows it agrees. Relatives differ in no other way, so they need no index.
const (
	maxSkip  = 4
	evidence = 3
)

// Partners returns, for each element of a, the place of its partner in b, or
// None. Places increase. It takes O(n log n) time, and O(n) on near relatives.
func Partners[K comparable](a, b []K) []int32 {
	partners := slices.Repeat([]int32{None}, len(a))
	p := pairing[K]{a, b, partners}
	i, j := p.walk(0, len(a), 0, len(b))
	if i == len(a) || j == len(b) {
		return partners
	}
	for _, anchor := range longestRising(p.byOccurrence(i, j)) {
		p.fill(i, anchor.i, j, anchor.j)
		partners[anchor.i] = int32(anchor.j)
		i, j = anchor.i+1, anchor.j+1
	}
	p.fill(i, len(a), j, len(b))
	return partners
}

// PartnersFromBothEnds is Partners after pairing all that agrees at the start and at
// the end, so that one edit disturbs no other pair however the elements repeat.
func PartnersFromBothEnds[K comparable](a, b []K) []int32 {
	partners := make([]int32, len(a))
	start, endA, endB := 0, len(a), len(b)
	for ; start < min(endA, endB) && a[start] == b[start]; start++ {
		partners[start] = int32(start)
	}
	for ; start < min(endA, endB) && a[endA-1] == b[endB-1]; endA, endB = endA-1, endB-1 {
		partners[endA-1] = int32(endB - 1)
	}
	for i, j := range Partners(a[start:endA], b[start:endB]) {
		if partners[start+i] = j; j != None {
			partners[start+i] += int32(start)
		}
	}
	return partners
}

type pairing[K comparable] struct {
	a, b     []K
	partners []int32
}

type pair struct{ i, j int }

// walk pairs from the front for as long as it can, and returns where it stopped.
func (p *pairing[K]) walk(i, endA, j, endB int) (int, int) {
	for i < endA && j < endB {
		if p.a[i] != p.b[j] {
			skip, found := resume(p.a[i:endA], p.b[j:endB])
			if !found {
				break
			}
			i, j = i+skip.i, j+skip.j
		}
		p.partners[i] = int32(j)
		i, j = i+1, j+1
	}
	return i, j
}

func resume[K comparable](a, b []K) (skip pair, found bool) {
	for total := 1; total <= maxSkip; total++ {
		for i := range total + 1 {
			j := total - i
			if i+evidence <= len(a) && j+evidence <= len(b) && slices.Equal(a[i:i+evidence], b[j:j+evidence]) {
				// What is skipped may hold a pair, as when neighbours swap.
				return pair{i, j}, !slices.ContainsFunc(a[:i], func(k K) bool { return slices.Contains(b[:j], k) })
			}
		}
	}
	return pair{}, false
}

// fill pairs what it can of a gap between anchors, from both ends.
func (p *pairing[K]) fill(i, endA, j, endB int) {
	i, j = p.walk(i, endA, j, endB)
	for ; i < endA && j < endB && p.a[endA-1] == p.b[endB-1]; endA, endB = endA-1, endB-1 {
		p.partners[endA-1] = int32(endB - 1)
	}
}

// byOccurrence pairs the nth of each element in the rest of a with its nth in the rest of b.
func (p *pairing[K]) byOccurrence(fromA, fromB int) []pair {
	first := make(map[K]int, len(p.b)-fromB)
	next := make([]int, len(p.b))
	for j := len(p.b) - 1; j >= fromB; j-- {
		next[j], first[p.b[j]] = first[p.b[j]], j+1 // counting from 1, so that 0 is none
	}
	pairs := make([]pair, 0, len(p.a)-fromA)
	for i := fromA; i < len(p.a); i++ {
		if j := first[p.a[i]] - 1; j >= 0 {
			pairs = append(pairs, pair{i, j})
			first[p.a[i]] = next[j]
		}
	}
	return pairs
}

// longestRising is the longest selection of pairs that do not cross.
func longestRising(pairs []pair) []pair {
	var ends []int // ends[n] is the pair with the lowest j that ends a selection of n+1
	before := make([]int, len(pairs))
	for k, p := range pairs {
		n := sort.Search(len(ends), func(n int) bool { return pairs[ends[n]].j > p.j })
		if n > 0 {
			before[k] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, k)
		}
		ends[n] = k
	}
	rising := make([]pair, len(ends))
	for n := len(ends) - 1; n >= 0; n-- {
		rising[n] = pairs[ends[n]]
		if n > 0 {
			ends[n-1] = before[ends[n]]
		}
	}
	return rising
}

// Invert turns a's partners into those of b, which has n elements.
func Invert(partners []int32, n int) []int32 {
	inverse := slices.Repeat([]int32{None}, n)
	for i, j := range partners {
		if j != None {
			inverse[j] = int32(i)
		}
	}
	return inverse
}
