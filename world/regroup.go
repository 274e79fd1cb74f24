package world

import "slices"

// regroupSteps is how often a shared savannah puts its lists in map order.
const regroupSteps = 64

// regroup sorts the bodies and animals by place. Neighbours then take their
// turns together and on the same worker, and find the squares round them
// already in its cache; without it a step slows as the map outgrows the cache.
func (sharedLife) regroup(w *World) {
	if w.now%regroupSteps != 0 {
		return
	}
	sortByPlace(w.animals, &w.animalRoster)
	sortByPlace(w.bodies, &w.bodyRoster)
	for slot, b := range w.bodies {
		w.slots[b.ID] = slot
	}
}

// sortByPlace orders a list and its roster in bands across the map.
func sortByPlace[T any](list []T, r *roster) {
	const bandRows, slotBits = 8, 32
	r.order = r.order[:0]
	for slot, e := range r.entries {
		p := r.grid.point(e.at)
		r.order = append(r.order, uint64(p.Y/bandRows*r.grid.size+p.X)<<slotBits|uint64(slot))
		r.first[e.at] = 0
	}
	slices.Sort(r.order)
	// Follow each cycle of the permutation, leaving its slots pointing to themselves.
	for start := range r.order {
		slot := start
		for from := int(uint32(r.order[slot])); from != start; from = int(uint32(r.order[slot])) {
			list[slot], list[from] = list[from], list[slot]
			r.entries[slot], r.entries[from] = r.entries[from], r.entries[slot]
			r.order[slot], slot = uint64(slot), from
		}
		r.order[slot] = uint64(slot)
	}
	for slot, e := range r.entries {
		r.link(slot, e.at, e.marks)
	}
}
