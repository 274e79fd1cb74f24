package world

import (
	"encoding/binary"
	"math/bits"
)

// roster finds the members of one list (bodies, animals or items) by square,
// and keeps their marks on the grid. Members of a square come in an order that
// depends on history, which a restored world does not share, so a choice among
// them must never depend on that order.
type roster struct {
	grid     *grid
	owns     marks
	first    []int32  // by cell: a slot plus one, or 0
	occupied []byte   // a bit for each cell, to search an area quickly
	entries  []entry  // by slot
	order    []uint64 // working space for sorting
}

type entry struct {
	at    cell
	marks marks
	next  int32
}

func newRoster(g *grid, owns marks) roster {
	return roster{grid: g, owns: owns, first: make([]int32, len(g.marks)), occupied: make([]byte, len(g.marks)/8+2)}
}

// add gives the next slot to a new member.
func (r *roster) add(at cell, m marks) {
	r.entries = append(r.entries, entry{})
	r.link(len(r.entries)-1, at, m)
}

func (r *roster) move(slot int, to cell, m marks) {
	if e := &r.entries[slot]; e.at != to || e.marks != m {
		r.unlink(slot)
		r.link(slot, to, m)
	}
}

// dropSlot removes a member from a list and its roster; the last takes its slot.
func dropSlot[T any](list []T, r *roster, slot int) []T {
	last := len(list) - 1
	r.unlink(slot)
	if slot != last {
		r.unlink(last)
		r.link(slot, r.entries[last].at, r.entries[last].marks)
	}
	r.entries = r.entries[:last]
	list[slot] = list[last]
	clear(list[last:])
	return list[:last]
}

func (r *roster) link(slot int, at cell, m marks) {
	r.entries[slot] = entry{at, m, r.first[at]}
	r.first[at] = int32(slot + 1)
	r.grid.marks[at] |= m
	r.occupied[at>>3] |= 1 << (at & 7)
}

func (r *roster) unlink(slot int) {
	at, left := r.entries[slot].at, marks(0)
	for link := &r.first[at]; *link != 0; {
		e := &r.entries[*link-1]
		if int(*link) == slot+1 {
			*link = e.next
			continue
		}
		left |= e.marks
		link = &e.next
	}
	r.grid.marks[at] = r.grid.marks[at]&^r.owns | left
	if r.first[at] == 0 {
		r.occupied[at>>3] &^= 1 << (at & 7)
	}
}

// in yields the slots of the members in a square that bear any of some marks.
func (r *roster) in(at cell, wanted marks) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for link := r.first[at]; link != 0; link = r.entries[link-1].next {
			if r.entries[link-1].marks&wanted != 0 && !yield(int(link-1)) {
				return
			}
		}
	}
}

// lowest is the first slot that in would yield if it were sorted, or -1.
func (r *roster) lowest(at cell, wanted marks) int {
	best := -1
	for slot := range r.in(at, wanted) {
		if best < 0 || slot < best {
			best = slot
		}
	}
	return best
}

// area is a set of squares within sight of a centre, a byte for each row.
type area uint64

// around is the set of occupied squares within SightReach of a centre.
func (r *roster) around(centre cell) area {
	const width = 2*SightReach + 1
	var found area
	row := centre - r.grid.offset(Point{SightReach, SightReach})
	for y := range width {
		found |= area(binary.LittleEndian.Uint16(r.occupied[row>>3:])>>(row&7)&(1<<width-1)) << (8 * y)
		row += cell(r.grid.stride)
	}
	return found
}

// pop removes one square from the set and returns its offset from the centre.
func (a *area) pop() Point {
	bit := bits.TrailingZeros64(uint64(*a))
	*a &= *a - 1
	return Point{bit%8 - SightReach, bit/8 - SightReach}
}
