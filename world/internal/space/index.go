package space

// Index finds the members of one list (bodies, animals or items) by square,
// and keeps their marks on the grid. Members of a square come in an order that
// depends on history, which a restored world does not share, so a choice among
// them must never depend on that order.
type Index struct {
	grid     *Grid
	owns     Marks
	first    []int32  // by cell: a slot plus one, or 0
	occupied []byte   // a bit for each cell, to search an area quickly
	entries  []entry  // by slot
	order    []uint64 // working space for sorting
}

type entry struct {
	at    Cell
	marks Marks
	next  int32
}

// NewIndex makes an empty index, whose members bear only the marks that it owns.
func NewIndex(g *Grid, owns Marks) Index {
	return Index{grid: g, owns: owns, first: make([]int32, len(g.Marks)), occupied: make([]byte, len(g.Marks)/8+2)}
}

// Add gives the next slot to a new member.
func (x *Index) Add(at Cell, m Marks) {
	x.entries = append(x.entries, entry{})
	x.link(len(x.entries)-1, at, m)
}

// Move gives a member a new square and marks.
func (x *Index) Move(slot int, to Cell, m Marks) {
	if e := &x.entries[slot]; e.at != to || e.marks != m {
		x.unlink(slot)
		x.link(slot, to, m)
	}
}

// Drop removes a member from a list and its index; the last takes its slot.
func Drop[T any](list []T, x *Index, slot int) []T {
	last := len(list) - 1
	x.unlink(slot)
	if slot != last {
		x.unlink(last)
		x.link(slot, x.entries[last].at, x.entries[last].marks)
	}
	x.entries = x.entries[:last]
	list[slot] = list[last]
	clear(list[last:])
	return list[:last]
}

// At returns a member's square and marks.
func (x *Index) At(slot int) (Cell, Marks) { return x.entries[slot].at, x.entries[slot].marks }

func (x *Index) link(slot int, at Cell, m Marks) {
	x.entries[slot] = entry{at, m, x.first[at]}
	x.first[at] = int32(slot + 1)
	x.grid.Marks[at] |= m
	x.occupied[at>>3] |= 1 << (at & 7)
}

func (x *Index) unlink(slot int) {
	at, left := x.entries[slot].at, Marks(0)
	link := &x.first[at]
	if int32(slot+1)^*link|x.entries[slot].next == 0 { // it is alone there
		*link = 0
		x.occupied[at>>3] &^= 1 << (at & 7)
	}
	for *link != 0 {
		e := &x.entries[*link-1]
		if int(*link) == slot+1 {
			*link = e.next
			continue
		}
		left |= e.marks
		link = &e.next
	}
	x.grid.Marks[at] = x.grid.Marks[at]&^x.owns | left
}

// In yields the slots of the members in a square that bear any of some marks.
func (x *Index) In(at Cell, wanted Marks) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for link := x.first[at]; link != 0; link = x.entries[link-1].next {
			if x.entries[link-1].marks&wanted != 0 && !yield(int(link-1)) {
				return
			}
		}
	}
}

// Lowest is the first slot that In would yield if it were sorted, or -1.
func (x *Index) Lowest(at Cell, wanted Marks) int {
	best := -1
	for slot := range x.In(at, wanted) {
		if best < 0 || slot < best {
			best = slot
		}
	}
	return best
}
