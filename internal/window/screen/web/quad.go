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
	quarters := func(pixels float64) int32 { return int32(math.Floor(4*pixels + .5)) }
	m, tint := &stamp.Place, stamp.Tint.Bytes()
	x, y := m.TransformPoint(float64(frame.Min.X), float64(frame.Min.Y))
	width, height := float64(frame.Dx()), float64(frame.Dy())
	q := quad{slot: int32(slot), x: quarters(x), y: quarters(y), r: int32(tint.R), g: int32(tint.G), b: int32(tint.B), a: int32(tint.A)}
	if stamp.Sprite.Bleed == 0 {
		// Edges that are rounded on their own do not change as a sprite slides.
		q.ux, q.uy, q.vx, q.vy = quarters(m.XX*width), quarters(m.YX*width), quarters(m.XY*height), quarters(m.YY*height)
		return q
	}
	// Hard edges must meet their neighbours', so each corner is rounded, and all ties go one way.
	const nudge = 1e-6
	q.x, q.y = quarters(x+nudge), quarters(y+nudge)
	q.ux, q.uy = quarters(x+m.XX*width+nudge)-q.x, quarters(y+m.YX*width+nudge)-q.y
	q.vx, q.vy = quarters(x+m.XY*height+nudge)-q.x, quarters(y+m.YY*height+nudge)-q.y
	return q
}
