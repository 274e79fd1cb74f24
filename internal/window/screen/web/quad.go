package web

import (
	"image"
	"math"

	"savannah/internal/art"
)

// quad is a stamp in whole numbers: its corner and two edges in quarters of a pixel, and its tint in bytes.
type quad struct {
	slot                 int32
	x, y, ux, uy, vx, vy int32
	r, g, b, a           int32
}

func quadOf(stamp *art.Stamp, slot int, frame image.Rectangle) quad {
	m, tint := &stamp.Place, stamp.Tint.Bytes()
	x, y := m.TransformPoint(float64(frame.Min.X), float64(frame.Min.Y))
	width, height := float64(frame.Dx()), float64(frame.Dy())
	q := quad{slot: int32(slot), x: quarters(x), y: quarters(y), r: int32(tint.R), g: int32(tint.G), b: int32(tint.B), a: int32(tint.A)}
	if stamp.Sprite.Bleed == 0 {
		// Edges that are rounded on their own do not change as a sprite slides.
		q.ux, q.uy, q.vx, q.vy = quarters(m.XX*width), quarters(m.YX*width), quarters(m.XY*height), quarters(m.YY*height)
		return q
	}
	// Hard edges must meet their neighbours', so each corner is rounded.
	q.x, q.y = hardEdge(x, -1), hardEdge(y, 1)
	q.ux, q.uy = hardEdge(x+m.XX*width, -1)-q.x, hardEdge(y+m.YX*width, 1)-q.y
	q.vx, q.vy = hardEdge(x+m.XY*height, -1)-q.x, hardEdge(y+m.YY*height, 1)-q.y
	return q
}

func quarters(pixels float64) int32 { return int32(math.Floor(4*pixels + .5)) }

// hardEdge rounds an edge without moving it onto a pixel's centre, or across one. One
// that is on a centre already goes to the side that OpenGL, whose rows run upward, counts it on.
func hardEdge(pixels, side float64) int32 {
	pixels += side / 512
	rounded := quarters(pixels)
	switch {
	case rounded&3 != 2:
		return rounded
	case 4*pixels < float64(rounded):
		return rounded - 1
	}
	return rounded + 1
}
