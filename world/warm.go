package world

import "savannah/internal/cache"

// cachedMinds is about how many creatures stay in the cache from one step to the next.
const cachedMinds = 100

func (w *World) outgrowsCache() bool { return len(w.bodies) > cachedMinds }

// warm fetches a body, its mind and the squares in plain sight all at once, so
// that the waits for them overlap.
func (w *World) warm(slot int) {
	const reach, width = SightReach - 1, 2*SightReach - 1
	b := w.bodies[slot]
	cache.WarmOne(b)
	row := w.bodyRoster.entries[slot].at - w.grid.offset(Point{reach, reach})
	for range width {
		cache.Warm(w.grid.squares[row : row+width])
		cache.Warm(w.grid.marks[row : row+width])
		row += cell(w.grid.stride)
	}
	if b.warmer != nil {
		b.warmer.Warm()
	}
}
