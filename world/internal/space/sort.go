package space

import "slices"

// SortByPlace orders a list and its index in bands across the map.
func SortByPlace[T any](list []T, x *Index) {
	const bandRows, slotBits = 8, 32
	x.order = x.order[:0]
	for slot, e := range x.entries {
		p := x.grid.Point(e.at)
		x.order = append(x.order, uint64(p.Y/bandRows*x.grid.Size+p.X)<<slotBits|uint64(slot))
		x.first[e.at] = 0
	}
	slices.Sort(x.order)
	// Follow each cycle of the permutation, leaving its slots pointing to themselves.
	for start := range x.order {
		slot := start
		for from := int(uint32(x.order[slot])); from != start; from = int(uint32(x.order[slot])) {
			list[slot], list[from] = list[from], list[slot]
			x.entries[slot], x.entries[from] = x.entries[from], x.entries[slot]
			x.order[slot], slot = uint64(slot), from
		}
		x.order[slot] = uint64(slot)
	}
	for slot, e := range x.entries {
		x.link(slot, e.at, e.marks)
	}
}
