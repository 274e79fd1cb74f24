package world

import (
	"savannah/internal/cache"
	"savannah/world/internal/space"
)

// cachedMinds is about how many creatures stay in the cache from one step to the next.
const cachedMinds = 100

func (w *World) outgrowsCache() bool { return len(w.bodies) > cachedMinds }

// warm fetches a body, its mind and the squares in plain sight all at once, so
// that the waits for them overlap.
func (w *World) warm(slot int) {
	const reach, width = SightReach - 1, 2*SightReach - 1
	b := w.bodies[slot]
	cache.WarmOne(b)
	at, _ := w.bodyIndex.At(slot)
	row := at - w.grid.Offset(Point{X: reach, Y: reach})
	for range width {
		cache.Warm(w.grid.squares[row : row+width])
		cache.Warm(w.grid.Marks[row : row+width])
		row += space.Cell(w.grid.Stride)
	}
	if b.warmer != nil {
		b.warmer.Warm()
	}
}
