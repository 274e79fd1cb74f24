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

// A body's turn fetches what the next turn needs, a part at each stage so that
// the processor is never asked for more than it can have on order.
const firstPart, secondPart = 10, 16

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

// noteFootprint keeps up the list of the memory that a body's turn uses.
func (b *body) noteFootprint() {
	if b.Age%footprintSteps != 0 && b.footprint.Spans[0] != 0 {
		return
	}
	b.footprint = cache.Footprint{}
	if mind, bulky := b.mind.(Bulky); bulky {
		mind.Footprint(&b.footprint)
	}
	b.footprint.Add(cache.Of(b.Map.Memories))
}
