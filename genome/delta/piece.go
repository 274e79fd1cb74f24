package delta

import (
	"encoding/binary"
	"errors"
	"hash/crc32"

	"savannah/genome"
)

// ErrDamaged means that the differences do not make the genome that they were taken from.
var ErrDamaged = errors.New("its genome's record is damaged")

// A piece's source is 0 for the mother, 1 for the father, or this.
const (
	fresh      = 2
	sourceBits = 2
)

// piece is a stretch of a child's bytes.
type piece struct {
	at, length   int
	source, from int // a fresh one is from a place in the difference itself
}

func (p piece) end() int { return p.at + p.length }

func (p piece) appendTo(out []byte) []byte {
	if p.length == 0 {
		return out
	}
	return binary.AppendUvarint(binary.AppendUvarint(out, uint64(p.length<<sourceBits|p.source)), uint64(p.from))
}

func appendFresh(out []byte, bytes string) []byte {
	if bytes == "" {
		return out
	}
	return append(binary.AppendUvarint(out, uint64(len(bytes)<<sourceBits|fresh)), bytes...)
}

// readPieces gives at least one.
func readPieces(difference []byte) (pieces []piece, err error) {
	read, at := crc32.Size, 0
	number := func() int {
		value, size := binary.Uvarint(difference[read:])
		if size <= 0 || value > genome.MaxBytes<<(sourceBits+1) {
			err = ErrDamaged
			return 0
		}
		read += size
		return int(value)
	}
	for read < len(difference) && err == nil {
		head := number()
		p := piece{at: at, length: head >> sourceBits, source: head & (1<<sourceBits - 1), from: read}
		if p.source == fresh {
			read += p.length
		} else {
			p.from = number()
		}
		if at = p.end(); p.source > fresh || p.length == 0 || at > genome.MaxBytes || read > len(difference) {
			err = ErrDamaged
		}
		pieces = append(pieces, p)
	}
	if len(pieces) == 0 {
		err = ErrDamaged
	}
	return pieces, err
}
