package brain

import (
	"slices"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// Clone returns a brain that will behave just as b would. Its loci are its
// own: ask it for them again, as biochem's Clone does.
func (b *Brain) Clone() *Brain {
	twin := *b
	twin.lobes, twin.classes = slices.Clone(b.lobes), slices.Clone(b.classes)
	twin.memory, twin.active = slices.Clone(b.memory), slices.Clone(b.active)
	twin.tracts = cloneTracts(b.tracts)
	twin.assignMemory()
	return &twin
}

// allocate makes room for every column.
func (b *Brain) allocate() {
	cells := 0
	for i := range b.lobes {
		b.lobes[i].first = uint16(cells)
		if cells += b.lobes[i].width(); i == genome.PerceptionLobe {
			cells += column.Width // the perception copy writes whole columns at any offset
		}
	}
	size := 2 * (cells + column.Width)
	for i := range b.classes {
		size += b.classes[i].bytes()
	}
	b.memory, b.active = make([]uint8, size), make(column.Set, cells/column.Width)
	b.assignMemory()
}

// assignMemory divides the brain's memory among the cells and the classes.
func (b *Brain) assignMemory() {
	free := b.memory
	take := func(n int) []uint8 {
		part := free[:n:n]
		free = free[n:]
		return part
	}
	cells := (len(b.active) + 1) * column.Width
	b.outputs, b.states = take(cells), take(cells)
	for i := range b.classes {
		c := &b.classes[i]
		c.memory = take(c.bytes())
		b.lobes[c.lobe].classes[c.kind] = c
	}
}
