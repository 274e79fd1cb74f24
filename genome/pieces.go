package genome

import (
	"hash/maphash"
	"slices"
	"strings"

	"savannah/internal/intern"
)

// piece is a run of genes. A child differs from its parents in only a few, so
// genomes share the rest.
type piece struct {
	data  string   // the genes, and any later bytes that a short one borrows
	marks []uint32 // where each gene's mark lies, and then where the genes end
}

// pieces is all of a genome's genes.
type pieces struct {
	list         []*piece
	firsts       []uint16 // each piece's first gene, and then the count
	near         []uint16 // the piece that holds every nearGenes-th gene
	count, bytes int
}

const (
	nearGenes  = 16
	pieceGenes = 16  // on average, among genes of one kind
	leastBytes = 128 // in a piece that ends because the next gene is of another kind
)

var (
	knownPieces intern.Table[uint64, piece]
	pieceSeed   = maphash.MakeSeed()
)

// cut divides genes into pieces, given their marks and then the end mark. The cuts go by
// the genes' IDs and kinds, not their places, so that gaining or losing a gene alters only one piece.
func cut(data string, marks []uint32, m *Meanings) pieces {
	count := len(marks) - 1
	all := pieces{count: count, bytes: int(marks[count] - marks[0]), near: make([]uint16, 0, count/nearGenes+1)}
	header := func(i int) string { return data[int(marks[i])+markSize:] }
	kindAt := func(i int) Kind { return kindOf(header(i)[atType], header(i)[atSubtype], m) }
	var own []uint32
	for i, first, reach := 0, 0, 0; i < count; i++ {
		if i%nearGenes == 0 {
			all.near = append(all.near, uint16(len(all.list)))
		}
		kind := kindAt(i)
		reach = max(reach, int(marks[i+1]), min(int(marks[i])+markSize+HeaderSize+m.Size(kind), len(data)))
		own = append(own, marks[i]-marks[first])
		if i+1 == count || len(own) > pieceGenes/4 && header(i + 1)[atID]%pieceGenes == 0 ||
			marks[i+1]-marks[first] >= leastBytes && kindAt(i+1) != kind {
			all.list = append(all.list, sharedPiece(data[marks[first]:reach], append(own, marks[i+1]-marks[first])))
			all.firsts = append(all.firsts, uint16(first))
			first, own = i+1, own[:0]
		}
	}
	all.list, all.firsts = slices.Clone(all.list), slices.Concat(all.firsts, []uint16{uint16(count)})
	return all
}

func sharedPiece(data string, marks []uint32) *piece {
	build := func() *piece { return &piece{strings.Clone(data), slices.Clone(marks)} }
	if p := knownPieces.Get(maphash.String(pieceSeed, data), build); p.data == data && slices.Equal(p.marks, marks) {
		return p
	}
	return build() // another piece has its hash
}

// find returns the piece that holds a gene, and the gene's place in it.
func (all *pieces) find(gene int) (*piece, int) {
	i := all.near[gene/nearGenes]
	for int(all.firsts[i+1]) <= gene {
		i++
	}
	return all.list[i], gene - int(all.firsts[i])
}

func (all *pieces) appendTo(data []byte) []byte {
	for _, p := range all.list {
		data = append(data, p.data[:p.marks[len(p.marks)-1]]...)
	}
	return data
}
