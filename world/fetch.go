package world

import (
	"savannah/internal/cache"
	"savannah/world/internal/space"
)

// cachedMinds is about how many creatures stay in the cache from one step to the next.
const cachedMinds = 100

func (w *World) outgrowsCache() bool { return len(w.bodies) > cachedMinds }

// footprintSteps is how often a mind is asked again which memory it uses.
const footprintSteps = 64

// fetchNext has a body's turn fetch what the next turn needs. Its mind takes
// longest, so that is when most is asked for.
func (w *World) fetchNext(b *body, slot int) {
	next := w.bodies[slot]
	w.fetchSurroundings(slot)
	cache.Fetch(next.dueMemories[:])
	if b.bulky != nil {
		b.bulky.FetchDuringAct(next.footprint.Spans[:])
	}
}

// fetchSurroundings asks for the squares in plain sight of the next body, and for the body after that.
func (w *World) fetchSurroundings(slot int) {
	const reach, width = SightReach - 1, 2*SightReach - 1
	var spans [2*width + 1]cache.Span
	at, _ := w.bodyIndex.At(slot)
	row := at - w.grid.Offset(Point{X: reach, Y: reach})
	for i := range width {
		spans[2*i], spans[2*i+1] = cache.Of(w.grid.squares[row:row+width]), cache.Of(w.grid.Marks[row:row+width])
		row += space.Cell(w.grid.Stride)
	}
	if slot+1 < len(w.bodies) {
		spans[2*width] = cache.OfOne(w.bodies[slot+1])
	}
	cache.Fetch(spans[:])
}

// noteFootprint keeps up the lists of the memory that a body's next turn uses.
func (b *body) noteFootprint() {
	if b.bulky != nil && (b.Age%footprintSteps == 0 || b.footprint.Spans[0] == 0) {
		b.footprint = cache.Footprint{}
		b.bulky.Footprint(&b.footprint)
	}
	if b.dueMemories[0] = 0; b.Age+1 >= b.Map.Review {
		b.dueMemories[0] = cache.Of(b.Map.Memories)
	}
}

// joinPages keeps a crowd's part of the heap in huge pages, as it grows.
func (w *World) joinPages() {
	const everySteps = 256
	if !w.outgrowsCache() || w.Now()%everySteps != 0 {
		return
	}
	var heap cache.Region
	for _, b := range w.bodies {
		heap.Include(cache.OfOne(b))
	}
	heap.JoinPages()
}
