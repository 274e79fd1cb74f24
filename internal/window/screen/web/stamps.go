package web

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The planes of a frame's stamps. Each holds one kind of number, so that it compresses well.
const (
	changesPlane = iota // for each stamp, a bit for each of the next six planes that has a pair for it
	sourcePlane
	cornerPlane
	uPlane
	vPlane
	redGreenPlane
	blueAlphaPlane
	overflowPlane
	planeCount
)

// stampCoder writes each stamp as its difference from a source in the last frame, which is
// usually the one after the last stamp's source and has moved as that did. page/stamps.js reads it.
type stampCoder struct {
	last   []quad
	bySlot [][]int32 // indices into last, in order
	planes [planeCount][]byte
}

// code fills the planes. It keeps quads, and returns a slice that may be reused.
func (c *stampCoder) code(quads []quad) (spare []quad) {
	for i := range c.planes {
		c.planes[i] = c.planes[i][:0]
	}
	var next, dx, dy int32
	for i := range quads {
		q := &quads[i]
		at := c.findSource(q, next, dx, dy)
		from := c.source(at)
		changes := c.pair(sourcePlane, at-next, q.slot-from.slot) | c.pair(cornerPlane, q.x-from.x-dx, q.y-from.y-dy) |
			c.pair(uPlane, q.ux-from.ux, q.uy-from.uy) | c.pair(vPlane, q.vx-from.vx, q.vy-from.vy) |
			c.pair(redGreenPlane, q.r-from.r, q.g-from.g) | c.pair(blueAlphaPlane, q.b-from.b, q.a-from.a)
		c.planes[changesPlane] = append(c.planes[changesPlane], changes)
		next, dx, dy = at+1, q.x-from.x, q.y-from.y
	}
	for slot := range c.bySlot {
		c.bySlot[slot] = c.bySlot[slot][:0]
	}
	for i := range quads {
		slot := int(quads[i].slot)
		for slot >= len(c.bySlot) {
			c.bySlot = append(c.bySlot, nil)
		}
		c.bySlot[slot] = append(c.bySlot[slot], int32(i))
	}
	spare, c.last = c.last[:0], quads
	return spare
}

var noQuad quad

func (c *stampCoder) source(at int32) *quad {
	if int(at) < len(c.last) {
		return &c.last[at]
	}
	return &noQuad
}

// findSource looks further than the next stamp only when that is a poor match, as where two creatures have changed places in depth.
func (c *stampCoder) findSource(q *quad, next, dx, dy int32) int32 {
	const goodEnough, jumpCost, reach = 20, 10, 20
	best, least := next, cost(q, c.source(next), dx, dy)
	if least <= goodEnough || int(q.slot) >= len(c.bySlot) {
		return next
	}
	same := c.bySlot[q.slot]
	middle, _ := slices.BinarySearch(same, next)
	for _, at := range same[max(middle-reach, 0):min(middle+reach, len(same))] {
		from := &c.last[at]
		if jumpCost+size(q.x-from.x-dx)+size(q.y-from.y-dy) < least {
			if bits := jumpCost + cost(q, from, dx, dy); bits < least {
				best, least = at, bits
			}
		}
	}
	return best
}

// cost is roughly the bits that a stamp takes from one source.
func cost(q, from *quad, dx, dy int32) int {
	return 4*size(q.slot-from.slot) + size(q.x-from.x-dx) + size(q.y-from.y-dy) +
		size(q.ux-from.ux) + size(q.uy-from.uy) + size(q.vx-from.vx) + size(q.vy-from.vy) + 2*size(q.g-from.g) + size(q.a-from.a)
}

func size(difference int32) int { return bits.Len32(zigzag(difference)) }

func zigzag(n int32) uint32 { return uint32(n<<1 ^ n>>31) }

// pair writes two numbers as the halves of a byte, unless both are zero, and returns the plane's bit if it did.
func (c *stampCoder) pair(plane int, a, b int32) byte {
	if a|b == 0 {
		return 0
	}
	high := c.half(a)
	c.planes[plane] = append(c.planes[plane], high<<4|c.half(b))
	return 1 << plane
}

func (c *stampCoder) half(n int32) byte {
	const overflows = 15
	if zigzag(n) < overflows {
		return byte(zigzag(n))
	}
	c.planes[overflowPlane] = binary.AppendUvarint(c.planes[overflowPlane], uint64(zigzag(n)-overflows))
	return overflows
}
