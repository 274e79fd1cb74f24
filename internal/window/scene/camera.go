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
	defaultZoom = 92
	maxZoom     = 220
	// minZoom bounds the work of a frame on a huge map, which the minimap shows whole.
	minZoom = 11
)

// margin is how many squares beyond the land the camera may show.
const margin = 2

// How many points of the window's right and bottom the panels may cover.
const panelsAcross, panelsDown = 370, 60

// Camera maps the land to the window.
type Camera struct {
	Centre   Point
	Zoom     float64 // points to a square
	Window   art.Rect
	Viewport art.Rect // the part of the window that no panel covers; Centre is at its middle

	side           float64 // of the land
	wantedZoom     float64
	pivotX, pivotY float64
}

// ToWindow returns where a point of the land is in the window.
func (c *Camera) ToWindow(p Point) (x, y float64) {
	x, y = c.Viewport.Centre()
	return x + (p.X-c.Centre.X)*c.Zoom, y + (p.Y-c.Centre.Y)*c.Zoom*art.Foreshortening
}

// ToLand returns the point of the land at a place in the window.
func (c *Camera) ToLand(x, y float64) Point {
	middleX, middleY := c.Viewport.Centre()
	return Point{c.Centre.X + (x-middleX)/c.Zoom, c.Centre.Y + (y-middleY)/c.Zoom/art.Foreshortening}
}

// Resize sets the window and its viewport, and keeps the land where it is on the screen.
func (c *Camera) Resize(window, viewport art.Rect) {
	if c.Viewport.W == 0 {
		c.Window, c.Viewport = window, viewport
		c.Centre = c.confine(c.Centre)
	}
	c.Centre, c.Window, c.Viewport = c.ToLand(viewport.Centre()), window, viewport
}

// Pan slides the land by some points.
func (c *Camera) Pan(dx, dy float64) {
	c.Centre = Point{c.Centre.X - dx/c.Zoom, c.Centre.Y - dy/c.Zoom/art.Foreshortening}
}

// Chase eases toward a point for some seconds: lazily when it is near, so that dithering does not shake the view.
func (c *Camera) Chase(p Point, seconds float64) {
	// From afar it holds the land in the viewport, rather than the point in the middle.
	within := func(at, reach float64) float64 {
		slack := max(c.side/2+margin-reach, 0)
		return min(max(at, c.side/2-slack), c.side/2+slack)
	}
	p = c.confine(Point{within(p.X, c.Viewport.W/2/c.Zoom), within(p.Y, (c.Viewport.H/2-panelsDown)/c.Zoom/art.Foreshortening)})
	c.Centre = c.Centre.toward(p, ease(1.5+c.Centre.distance(p), seconds))
}

// ZoomBy starts a zoom that keeps one place in the window still.
func (c *Camera) ZoomBy(factor, x, y float64) {
	c.wantedZoom, c.pivotX, c.pivotY = c.wantedZoom*factor, x, y
}

func (c *Camera) advance(seconds float64) {
	whole := min(c.Viewport.W, c.Viewport.H/art.Foreshortening) / (c.side + 2*margin)
	c.wantedZoom = min(max(c.wantedZoom, min(whole, defaultZoom), minZoom), maxZoom)

	before := c.ToLand(c.pivotX, c.pivotY)
	c.Zoom *= math.Pow(c.wantedZoom/c.Zoom, ease(14, seconds))
	after := c.ToLand(c.pivotX, c.pivotY)
	c.Centre = Point{c.Centre.X + before.X - after.X, c.Centre.Y + before.Y - after.Y}
	c.Centre = c.Centre.toward(c.confine(c.Centre), ease(16, seconds))
}

// confine returns the nearest centre that keeps the land in view. Its limits leave
// room for the panels whether or not they are open, so that opening one moves nothing.
func (c *Camera) confine(centre Point) Point {
	excess := func(first, last, beforePanels float64) float64 {
		least, most := min(-margin, c.side+margin-(last-first)), max(-margin, c.side+margin-(beforePanels-first))
		return first - min(max(first, least), most)
	}
	trial := *c
	trial.Centre = centre
	first, last, free := trial.ToLand(0, 0), trial.ToLand(c.Window.W, c.Window.H), trial.ToLand(c.Window.W-panelsAcross, min(c.Window.H-panelsDown, c.Viewport.H))
	return Point{centre.X - excess(first.X, last.X, free.X), centre.Y - excess(first.Y, last.Y, free.Y)}
}

// sees reports whether something that stands on a point could show in the window.
func (c *Camera) sees(p Point) bool {
	x, y := c.ToWindow(p)
	return x > -1.2*c.Zoom && x < c.Window.W+1.2*c.Zoom && y > -.6*c.Zoom && y < c.Window.H+2*c.Zoom
}

// place returns a brush in squares whose origin is a point of the land.
func (c *Camera) place(b art.Brush, p Point) art.Brush { return b.Move(c.ToWindow(p)).Scale(c.Zoom) }
