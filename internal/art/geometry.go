package art

import (
	"image"
	"image/draw"
	"math"
	"sync"
)

// flat is a sprite that is white inside a rectangle of pixels about its one-pixel origin.
func flat(frame, white image.Rectangle) *Sprite {
	const bleed = 8
	return &Sprite{Density: 1, Bleed: bleed, Image: sync.OnceValue(func() *image.RGBA {
		canvas := image.NewRGBA(frame.Inset(-bleed))
		draw.Draw(canvas, white, image.White, image.Point{}, draw.Src)
		return canvas
	})}
}

var (
	boxSprite = flat(image.Rect(0, 0, 1, 1), image.Rect(-8, -8, 9, 9))
	// lineSprite has a clear row each side, which smoothing turns into soft edges.
	lineSprite = flat(image.Rect(0, -2, 1, 2), image.Rect(-8, -1, 9, 1))

	dot        = painted(32, 0, func(p *pen) { p.fill(White, disc(0, 0, 1)) })
	ringSprite = painted(96, 0, func(p *pen) { p.loop(White, .11, disc(0, 0, 1)) })
	hazeSprite = painted(48, 0, func(p *pen) { p.haze(White, 0, 0, 1, 1, 0) })
)

// corners are quarter circles of 4, 8, 16 and 32 pixels. Their straight sides must stay hard, so none can be made by shrinking another.
var corners = func() (all []*Sprite) {
	for radius := 4; radius <= 32; radius *= 2 {
		whole := painted(float64(radius), 0, func(p *pen) { p.fill(White, disc(0, 0, 1)) })
		all = append(all, &Sprite{Density: whole.Density, Bleed: 1, Image: sync.OnceValue(func() *image.RGBA {
			quarter := image.NewRGBA(image.Rect(0, 0, radius, radius).Inset(-1))
			draw.Draw(quarter, quarter.Rect, whole.Image(), quarter.Rect.Min, draw.Src)
			return quarter
		})})
	}
	return all
}()

// Rect is a rectangle by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// Contains reports whether a point lies inside.
func (r Rect) Contains(x, y float64) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Inset returns the rectangle with each side moved inward.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Centre returns the middle.
func (r Rect) Centre() (x, y float64) { return r.X + r.W/2, r.Y + r.H/2 }

// Box fills a rectangle.
func (b Brush) Box(r Rect) {
	if r.W > 0 && r.H > 0 {
		b.Move(r.X, r.Y).Stretch(r.W, r.H).Stamp(boxSprite)
	}
}

// RoundBox fills a rectangle with rounded corners. No piece overlaps another, so it may be translucent.
func (b Brush) RoundBox(r Rect, radius float64) {
	radius = min(radius, r.W/2, r.H/2)
	in, corner := r.Inset(radius), corners[0]
	for _, larger := range corners {
		if larger.Density <= 1.4*radius*b.place.XX {
			corner = larger
		}
	}
	b.Box(Rect{in.X, r.Y, in.W, radius})
	b.Box(Rect{r.X, in.Y, r.W, in.H})
	b.Box(Rect{in.X, in.Y + in.H, in.W, radius})
	for _, side := range [][2]float64{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		b.Move(in.X+side[0]*in.W, in.Y+side[1]*in.H).Stretch(radius*(2*side[0]-1), radius*(2*side[1]-1)).Stamp(corner)
	}
}

// Line joins two points.
func (b Brush) Line(x0, y0, x1, y1, width float64) {
	b.Move(x0, y0).Turn(math.Atan2(y1-y0, x1-x0)).Stretch(math.Hypot(x1-x0, y1-y0), width/2).Stamp(lineSprite)
}

// Dot fills a circle.
func (b Brush) Dot(x, y, radius float64) { b.Move(x, y).Scale(radius).Stamp(dot) }

// Ring outlines a circle.
func (b Brush) Ring(x, y, radius float64) { b.Move(x, y).Scale(radius).Stamp(ringSprite) }

// Haze fills a circle that fades from its centre to nothing.
func (b Brush) Haze(x, y, radius float64) { b.Move(x, y).Scale(radius).Stamp(hazeSprite) }
