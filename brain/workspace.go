package brain

import (
	"sync"

	"savannah/brain/internal/column"
)

// workspace is the memory that a tick needs only while it runs. Brains borrow
// one, so it stays in the cache however many of them take turns.
type workspace struct {
	bytes   []uint8
	used    int
	crossed column.Set

	turn            lobeTurn // of a tract
	lanes           lanes
	assembly        assembly // that lanes is about
	totals          column.Totals
	excite, inhibit [column.MaxCells]uint8
	silenced        [column.MaxCells / column.Width]uint32
	candidates      [column.MaxCells]uint16
	chosen          [255]uint16
	signaturesInUse [column.MaxCells]uint64
}

var workspaces = sync.Pool{New: func() any {
	// Enough for the brains of real genomes, so that they never wait for more.
	const bytes = 1 << 17
	return &workspace{bytes: make([]uint8, bytes), crossed: make(column.Set, bytes/column.Width)}
}}

// take returns a column of any content, which is good until used is wound back.
func (w *workspace) take(n int) []uint8 {
	if w.used += n; w.used > len(w.bytes) {
		w.bytes = make([]uint8, 2*w.used)
	}
	return w.bytes[w.used-n : w.used]
}

// set returns the one Set of dendrites, with any content, for a column of length n.
func (w *workspace) set(n int) column.Set {
	if n/column.Width > len(w.crossed) {
		w.crossed = make(column.Set, n/column.Width)
	}
	return w.crossed[:n/column.Width]
}

// combine applies an operation to two repeating columns, where nil is all zeros.
func (w *workspace) combine(op column.Op, a, b []uint8) []uint8 {
	switch {
	case a != nil && b != nil:
		if result := w.take(max(len(a), len(b))); column.Apply(op, result, a, b) {
			return result
		}
	case op == column.Add && a == nil:
		return b
	case op == column.Add || op == column.Subtract:
		return a
	}
	return nil
}

// constant is a repeating column of one value, or nil for zero.
func constant(value uint8) []uint8 {
	if value == 0 {
		return nil
	}
	return column.Constant(value)
}

// orZeros turns nil back into a column.
func orZeros(values []uint8) []uint8 {
	if values == nil {
		return column.Constant(0)
	}
	return values
}
