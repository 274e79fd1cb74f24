package delta

import (
	"encoding/binary"
	"hash/crc32"

	"savannah/genome"
)

// layout is a genome's bytes, and where its genes lie in them.
type layout struct {
	data   string
	starts []int // of each gene, with the mark before it, and then of the end mark
}

const markSize = len("gene")

func layoutOf(g *genome.Genome) layout {
	l := layout{string(g.Bytes()), append(make([]int, 0, g.Len()+1), len(g.Tag()))}
	for i := range g.Len() {
		l.starts = append(l.starts, l.starts[i]+markSize+len(g.Gene(i).Bytes()))
	}
	return l
}

func (l layout) gene(i int) string { return l.data[l.starts[i]:l.starts[i+1]] }

// parent finds its genes by their content.
type parent struct {
	data   string
	starts map[string]int
}

func parentOf(g *genome.Genome) parent {
	l := layoutOf(g)
	p := parent{l.data, make(map[string]int, g.Len())}
	for i := g.Len() - 1; i >= 0; i-- {
		p.starts[l.gene(i)] = l.starts[i]
	}
	return p
}

// Of is a child's difference from its parents. A gene lies within one piece of a
// parent if that parent has it unchanged, which is what Origin goes by.
func Of(child, mother, father *genome.Genome) []byte {
	c, parents := layoutOf(child), [...]parent{parentOf(mother), parentOf(father)}
	out := binary.LittleEndian.AppendUint32(make([]byte, 0, 128), crc32.ChecksumIEEE([]byte(c.data)))
	var last piece // not yet written, as the next may cut it short
	for i := range child.Len() {
		if c.starts[i+1] <= last.end() {
			continue
		}
		next := piece{at: c.starts[i]}
		for side, p := range parents {
			if from, has := p.starts[c.gene(i)]; has {
				if length := commonLength(c.data[next.at:], p.data[from:]); length > next.length {
					next.source, next.from, next.length = side, from, length
				}
			}
		}
		if next.length == 0 {
			continue
		}
		last.length = min(last.length, next.at-last.at)
		// It reaches back into a changed gene, as far as the change.
		for theirs := parents[next.source].data; next.at > last.end()+1 && next.from > 0 && c.data[next.at-1] == theirs[next.from-1]; {
			next.at, next.from, next.length = next.at-1, next.from-1, next.length+1
		}
		out, last = appendFresh(last.appendTo(out), c.data[last.end():next.at]), next
	}
	return appendFresh(last.appendTo(out), c.data[last.end():])
}

func commonLength(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
