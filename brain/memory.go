package brain

import (
	"slices"

	"savannah/brain/internal/column"
	"savannah/internal/cache"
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
		cells += column.Padded(b.lobes[i].Cells())
	}
	size := 2 * (cells + column.Width)
	for i := range b.classes {
		size += b.classes[i].bytes()
	}
	b.memory, b.active = make([]uint8, size), make(column.Set, cells/column.Width)
	b.assignMemory()
}

// assignMemory hands each lobe and class its part of the brain's memory.
func (b *Brain) assignMemory() {
	free := b.memory
	take := func(n int) []uint8 {
		part := free[:n:n]
		free = free[n:]
		return part
	}
	b.outputs = take((len(b.active) + 1) * column.Width)
	for i := range b.lobes {
		l := &b.lobes[i]
		first, width := int(l.first), column.Padded(l.Cells())
		l.output = b.outputs[first : first+width]
		l.active = b.active[first/column.Width:][:width/column.Width]
		if i == 0 {
			// The perception copy writes whole columns at any offset.
			l.state = take(width + column.Width)[:width]
		} else {
			l.state = take(width)
		}
	}
	for i := range b.classes {
		c := &b.classes[i]
		c.memory = take(c.bytes())
		b.lobes[c.lobe].classes[c.kind] = c
	}
}

// Warm brings what a tick will read into the processor's cache. It changes
// nothing, and pays only when many hundreds of brains take turns.
func (b *Brain) Warm() {
	cache.WarmOne(b)
	cache.Warm(b.classes)
	cache.Warm(b.tracts)
	cache.Warm(b.order)
	cache.Warm(b.active)
	cache.Warm(b.perception.copies)
	cache.Warm(b.lobes)
	cache.Warm(b.memory[:2*len(b.outputs)])
	cache.Warm(b.links)
	for i := range b.classes {
		c := &b.classes[i]
		cache.Warm(c.memory[:strengthColumn*c.size])
		if c.susceptible {
			cache.Warm(c.susceptibility())
		}
		if c.looseCells > 0 && c.migration == migrateSingly {
			cache.Warm(c.strength())
		}
	}
}
