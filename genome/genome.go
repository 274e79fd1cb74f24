package genome

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
)

const (
	geneMark = "gene"
	endMark  = "gend"
	markSize = len(geneMark)
)

// Genome is a byte string of genes that is within the limits. It never
// changes, so creatures and goroutines may share one.
type Genome struct {
	genes    pieces
	tag      Tag
	tail     string
	layouts  [2]BrainLayout // a male's and a female's
	meanings *Meanings
}

// Len is the number of genes.
func (g *Genome) Len() int { return g.genes.count }

// Savannah reports whether the genome is tagged as carrying savannah genes.
func (g *Genome) Savannah() bool { return g.meanings.Savannah() }

// Meanings is what the genome's bytes mean under its tag.
func (g *Genome) Meanings() *Meanings { return g.meanings }

// Tag is what the genome opens with.
func (g *Genome) Tag() Tag { return g.tag }

// Tail is the stale bytes that the game left after the last gene.
func (g *Genome) Tail() string { return g.tail }

// end is the number of bytes before the tail.
func (g *Genome) end() int { return len(g.tag) + g.genes.bytes + markSize }

// Bytes is a copy of the genome's bytes, which Parse reads back.
func (g *Genome) Bytes() []byte {
	data := append(make([]byte, 0, g.end()+len(g.tail)+crc32.Size), g.tag...)
	return append(append(g.genes.appendTo(data), endMark...), g.tail...)
}

// File is the content of a .gen file: Bytes, and after a savannah genome a
// checksum, so that damage on the way is not taken for mutation.
func (g *Genome) File() []byte {
	data := g.Bytes()
	if !g.Savannah() {
		return data
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// ID names the genome by its genes: the first 16 hex digits of their SHA-256.
// It is worked out at each call.
func (g *Genome) ID() string {
	sum := sha256.Sum256(g.Bytes()[:g.end()])
	return hex.EncodeToString(sum[:8])
}

// MarshalBinary returns Bytes, so that a Genome can be a field of saved state.
func (g *Genome) MarshalBinary() ([]byte, error) { return g.Bytes(), nil }

// UnmarshalBinary fills a new Genome with what Parse makes of data.
func (g *Genome) UnmarshalBinary(data []byte) error {
	parsed, err := Parse(data)
	if err == nil {
		*g = *parsed
	}
	return err
}

// Header is the header of the gene at a place in the file.
func (g *Genome) Header(i int) Header { return readHeader(g.raw(i), g.meanings) }

// raw is a gene's header and body.
func (g *Genome) raw(i int) string {
	p, i := g.genes.find(i)
	return p.data[int(p.marks[i])+markSize : p.marks[i+1]]
}

// body is the bytes that a gene is read from. As in the game, one that is too
// short borrows those after it.
func (g *Genome) body(i int, kind Kind) string {
	p, i := g.genes.find(i)
	start := int(p.marks[i]) + markSize + HeaderSize
	return p.data[start:min(max(int(p.marks[i+1]), start+g.meanings.Size(kind)), len(p.data))]
}
