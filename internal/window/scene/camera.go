package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// Point is a place on the land, in squares.
type Point struct{ X, Y float64 }

func centreOf(s world.Point) Point { return Point{float64(s.X) + .5, float64(s.Y) + .5} }

// Square returns the square that holds the point, or the nearest one on the land.
func (p Point) Square(land *view.Land) world.Point {
	return world.Point{X: min(max(int(p.X), 0), land.Side-1), Y: min(max(int(p.Y), 0), land.Side-1)}
}

func (p Point) toward(q Point, share float64) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

func (p Point) distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// ease is the share of a gap that closes in some seconds, at a rate a second.
func ease(rate, seconds float64) float64 { return 1 - math.Exp(-rate*seconds) }

// Zooms, in points to a square.
const (
	usualZoom   = 84
	closestZoom = 220
	// widestZoom bounds the work of a frame on a huge map, which the minimap shows whole.
	widestZoom = 11
)

// margin is how many squares beyond the land the camera may show.
const margin = 2

// Camera maps the land to the window.
type Camera struct {
	Centre Point
	Zoom   float64 // points to a square
	Window art.Rect
	Stage  art.Rect // the part of the window that no panel covers; Centre is at its middle

	wantedZoom     float64
	pivotX, pivotY float64
}

// ToWindow returns where a point of the land is in the window.
func (c *Camera) ToWindow(p Point) (x, y float64) {
	x, y = c.Stage.Centre()
	return x + (p.X-c.Centre.X)*c.Zoom, y + (p.Y-c.Centre.Y)*c.Zoom*art.Foreshortening
}

// ToLand returns the point of the land at a place in the window.
func (c *Camera) ToLand(x, y float64) Point {
	middleX, middleY := c.Stage.Centre()
	return Point{c.Centre.X + (x-middleX)/c.Zoom, c.Centre.Y + (y-middleY)/c.Zoom/art.Foreshortening}
}

// Pan slides the land by some points.
func (c *Camera) Pan(dx, dy float64) {
	c.Centre = Point{c.Centre.X - dx/c.Zoom, c.Centre.Y - dy/c.Zoom/art.Foreshortening}
}

// Chase eases toward a point for some seconds.
func (c *Camera) Chase(p Point, seconds float64) { c.Centre = c.Centre.toward(p, ease(5, seconds)) }

// ZoomBy starts a zoom that keeps one place in the window still.
func (c *Camera) ZoomBy(factor, x, y float64) {
	c.wantedZoom, c.pivotX, c.pivotY = c.wantedZoom*factor, x, y
}

func (c *Camera) advance(seconds float64, land *view.Land) {
	side := float64(land.Side)
	whole := min(c.Stage.W, c.Stage.H/art.Foreshortening) / (side + 2*margin)
	c.wantedZoom = min(max(c.wantedZoom, min(whole, usualZoom), widestZoom), closestZoom)

	before := c.ToLand(c.pivotX, c.pivotY)
	c.Zoom *= math.Pow(c.wantedZoom/c.Zoom, ease(14, seconds))
	after := c.ToLand(c.pivotX, c.pivotY)

	// The land may fill the stage, or sit in its middle, but never slide out of it.
	keep := func(centre, half float64) float64 {
		slack := max(side/2+margin-half, 0)
		return min(max(centre, side/2-slack), side/2+slack)
	}
	c.Centre = Point{
		keep(c.Centre.X+before.X-after.X, c.Stage.W/2/c.Zoom),
		keep(c.Centre.Y+before.Y-after.Y, c.Stage.H/2/c.Zoom/art.Foreshortening),
	}
}

// sees reports whether something that stands on a point could show in the window.
func (c *Camera) sees(p Point) bool {
	x, y := c.ToWindow(p)
	return x > -1.2*c.Zoom && x < c.Window.W+1.2*c.Zoom && y > -.6*c.Zoom && y < c.Window.H+2*c.Zoom
}

// place returns a brush in squares whose origin is a point of the land.
func (c *Camera) place(b art.Brush, p Point) art.Brush { return b.Move(c.ToWindow(p)).Scale(c.Zoom) }
