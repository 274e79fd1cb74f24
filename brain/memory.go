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

// Footprint lists the memory that a tick uses, so that it can be fetched ahead in a crowd.
func (b *Brain) Footprint(f *cache.Footprint) {
	f.Add(cache.OfOne(b), cache.Of(b.order), cache.Of(b.active), cache.Of(b.lobes), cache.Of(b.classes), cache.Of(b.perception.copies))
	for i := range b.lobes {
		f.Add(cache.Of(b.lobes[i].output[:b.cellsInUse(i)]))
	}
	for i := range b.lobes {
		f.Add(cache.Of(b.lobes[i].state[:b.cellsInUse(i)]))
	}
	f.Add(cache.Of(b.tracts))
	for i := range b.tracts {
		f.Add(cache.Of(b.tracts[i].concepts))
	}
	for i := range b.classes {
		c := &b.classes[i]
		if f.Add(cache.Of(c.memory[:strengthColumn*c.size])); c.looseCells > 0 && c.migration == migrateSingly {
			f.Add(cache.Of(c.strength()))
		}
		if c.susceptible {
			f.Add(cache.Of(c.susceptibility()))
		}
	}
	for i := range b.lobes {
		f.Add(cache.Of(b.lobes[i].links[:b.lobes[i].weighted]))
	}
}

// cellsInUse is how many of a lobe's cells most ticks touch: in a lobe of tracts, those
// of the first tract that have migrated.
func (b *Brain) cellsInUse(lobe int) int {
	for i := range b.tracts {
		if t := &b.tracts[i]; int(t.gene.Lobe) == lobe {
			return len(t.concepts)
		}
	}
	return len(b.lobes[lobe].state)
}
