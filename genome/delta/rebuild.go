package delta

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sort"

	"savannah/genome"
)

// Record is what is kept of one creature's genome: either form, or both.
type Record[ID ~int64] struct {
	Parents    [2]ID // the mother and the father, whose numbers are lower than its own
	Difference []byte
	// Whole gives the genome's Bytes. It is nil if they were not kept.
	Whole func() ([]byte, error)
}

// need is a stretch of an ancestor's bytes, and where it belongs in the genome that is being rebuilt.
type need struct{ at, length, to int }

// Rebuild finds a creature's genome. It asks only for the ancestors that handed
// some of it down, each once, and goes no further back than those kept whole.
func Rebuild[ID ~int64](id ID, look func(ID) (Record[ID], error)) (*genome.Genome, error) {
	own, err := look(id)
	if err != nil {
		return nil, err
	}
	if own.Whole != nil {
		data, err := own.Whole()
		if err != nil {
			return nil, err
		}
		return genome.Parse(data)
	}
	pieces, err := readPieces(own.Difference)
	if err != nil {
		return nil, err
	}
	r := rebuilder[ID]{data: make([]byte, pieces[len(pieces)-1].end()), needs: map[ID][]need{}}
	err = r.handOn(id, own, []need{{length: len(r.data)}})
	for err == nil && len(r.waiting) > 0 {
		err = r.takeYoungest(look)
	}
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(r.data) != binary.LittleEndian.Uint32(own.Difference) {
		return nil, ErrDamaged
	}
	return genome.Parse(r.data)
}

type rebuilder[ID ~int64] struct {
	data    []byte
	needs   map[ID][]need
	waiting []ID // the keys of needs, in order
}

func (r *rebuilder[ID]) takeYoungest(look func(ID) (Record[ID], error)) error {
	id := r.waiting[len(r.waiting)-1]
	needs := r.needs[id]
	r.waiting = r.waiting[:len(r.waiting)-1]
	delete(r.needs, id)
	record, err := look(id)
	if err != nil {
		return err
	}
	if record.Whole == nil {
		return r.handOn(id, record, needs)
	}
	whole, err := record.Whole()
	if err != nil {
		return err
	}
	for _, n := range needs {
		if n.at+n.length > len(whole) {
			return ErrDamaged
		}
		copy(r.data[n.to:], whole[n.at:n.at+n.length])
	}
	return nil
}

// handOn fills in what was new in a creature, and asks its parents for the rest.
func (r *rebuilder[ID]) handOn(id ID, record Record[ID], needs []need) error {
	pieces, err := readPieces(record.Difference)
	if err != nil {
		return err
	}
	for _, n := range needs {
		for i := pieceAt(pieces, n.at); n.length > 0; i++ {
			if i == len(pieces) {
				return ErrDamaged
			}
			p := pieces[i]
			part := need{p.from + n.at - p.at, min(n.length, p.end()-n.at), n.to}
			n = need{n.at + part.length, n.length - part.length, n.to + part.length}
			if p.source == fresh {
				copy(r.data[part.to:], record.Difference[part.at:part.at+part.length])
				continue
			}
			parent := record.Parents[p.source]
			if parent >= id {
				return ErrDamaged
			}
			if place, known := slices.BinarySearch(r.waiting, parent); !known {
				r.waiting = slices.Insert(r.waiting, place, parent)
			}
			r.needs[parent] = append(r.needs[parent], part)
		}
	}
	return nil
}

// pieceAt is the index of the piece that holds a byte, or the number of pieces.
func pieceAt(pieces []piece, at int) int {
	return sort.Search(len(pieces), func(i int) bool { return pieces[i].end() > at })
}
