package delta

import "savannah/genome"

// Origin follows the gene at a place in a creature's genome back, from child to
// parent, to the first that had it as it is: one in whom it arose, or else one
// with no difference on record, such as a founder. Where both parents had the
// gene it may follow either.
func Origin[ID ~int64](id ID, g *genome.Genome, place int, look func(ID) (Record[ID], error)) (first ID, arose bool, err error) {
	l := layoutOf(g)
	at, length := l.starts[place], len(l.gene(place))
	for {
		record, err := look(id)
		if err != nil || record.Difference == nil {
			return id, false, err
		}
		pieces, err := readPieces(record.Difference)
		i := pieceAt(pieces, at)
		if err != nil || i == len(pieces) {
			return id, false, ErrDamaged
		}
		p := pieces[i]
		if p.source == fresh || p.end() < at+length {
			return id, true, nil
		}
		if record.Parents[p.source] >= id {
			return id, false, ErrDamaged
		}
		id, at = record.Parents[p.source], p.from+at-p.at
	}
}
