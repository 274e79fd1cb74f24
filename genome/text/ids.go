package text

import "savannah/genome"

// assignIDs gives each gene that has no id its natural one, or the next that is free.
func assignIDs(entries []entry) {
	// A taken id points at a later one that may be free.
	taken := map[genome.Identity]uint16{}
	var counts genome.KindCounts
	take := func(id genome.Identity) {
		if _, already := taken[id]; !already {
			taken[id] = uint16((int(id.ID) + 1) % id.Kind.IDCount())
			counts[id.Kind]++
		}
	}
	for _, e := range entries {
		if e.numbered {
			take(e.header.Identity)
		}
	}
	for i := range entries {
		e := &entries[i]
		if e.numbered {
			continue
		}
		natural := genome.Identity{Kind: e.header.Kind, ID: genome.NaturalID(e.value)}
		id := natural
		for next, busy := taken[id]; busy && counts[id.Kind] < id.Kind.IDCount(); next, busy = taken[id] {
			id.ID = next
		}
		take(id)
		taken[natural] = taken[id]
		e.header.ID = id.ID
	}
}
