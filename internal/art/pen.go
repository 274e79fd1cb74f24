package art

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/fogleman/gg"
)

// pen paints shapes, given in a sprite's own units. Without a context it only
// measures, which is how a sprite finds its size.
type pen struct {
	context *gg.Context
	density float64 // pixels a unit
	reach   image.Rectangle
	random  *rand.Rand
}

// outlineWidth is the width of the outline round every solid thing.
const outlineWidth = .014

func (p *pen) between(low, high float64) float64 { return low + (high-low)*p.random.Float64() }

// pebble is an oval with an uneven edge.
func (p *pen) pebble(x, y, rx, ry, roughness float64) shape {
	a, b, c := p.between(0, 7), p.between(0, 7), p.between(0, 7)
	return radial(x, y, rx, ry, func(angle float64) float64 {
		return 1 + roughness*(math.Sin(2*angle+a)*.6+math.Sin(3*angle+b)*.6+math.Sin(5*angle+c)*.35)
	})
}

// trace lays a path and reports whether there is a context to paint it on.
func (p *pen) trace(margin float64, closed bool, shapes []shape) bool {
	for _, s := range shapes {
		if p.context == nil {
			for _, point := range s {
				x, y := int(point.X*p.density), int(point.Y*p.density)
				p.reach = p.reach.Union(image.Rect(x, y, x+1, y+1).Inset(-int(margin*p.density) - 3))
			}
			continue
		}
		p.context.NewSubPath()
		for _, point := range s.clockwise() {
			p.context.LineTo(point.X, point.Y)
		}
		if closed {
			p.context.ClosePath()
		}
	}
	return p.context != nil
}

func (p *pen) fill(c Colour, shapes ...shape) {
	if p.trace(0, true, shapes) {
		p.context.SetColor(c.Bytes())
		p.context.Fill()
	}
}

func (p *pen) line(c Colour, width float64, lines ...shape) { p.stroke(c, width, false, lines) }
func (p *pen) loop(c Colour, width float64, loops ...shape) { p.stroke(c, width, true, loops) }

func (p *pen) stroke(c Colour, width float64, closed bool, shapes []shape) {
	if p.trace(width/2, closed, shapes) {
		p.context.SetColor(c.Bytes())
		p.context.SetLineWidth(width * p.density)
		p.context.Stroke()
	}
}

// within paints only inside the shapes. It does not nest.
func (p *pen) within(paint func(), shapes ...shape) {
	if p.context == nil {
		reach := p.reach
		paint() // for its random draws, which both passes must make alike
		p.reach = reach
		return
	}
	p.trace(0, true, shapes)
	p.context.Clip()
	paint()
	p.context.ResetClip()
}

// rounded fills the union of some shapes, lit from the upper left.
func (p *pen) rounded(c Colour, depth float64, shapes ...shape) {
	p.fill(c.shaded(), shapes...)
	p.within(func() {
		for _, s := range shapes {
			p.fill(c, s.moved(-depth/2, -depth))
		}
	}, shapes...)
}

// solid is rounded with an outline.
func (p *pen) solid(c Colour, depth float64, shapes ...shape) {
	p.loop(c.outline(), 2*outlineWidth, shapes...)
	p.rounded(c, depth, shapes...)
}

// haze fills an oval that is c out to a share of its radius and then fades away.
func (p *pen) haze(c Colour, x, y, rx, ry, core float64) {
	if p.trace(0, true, []shape{oval(x, y, rx, ry)}) {
		cx, cy := p.context.TransformPoint(x, y)
		p.context.SetFillStyle(softOval{c, cx, cy, rx * p.density, ry * p.density, core})
		p.context.Fill()
	}
}

// softOval is a gradient in pixels; gg's own radial ones are only ever round.
type softOval struct {
	colour             Colour
	x, y, rx, ry, core float64
}

func (o softOval) ColorAt(x, y int) color.Color {
	return o.colour.Fade(Ramp(1, o.core, math.Hypot((float64(x)+.5-o.x)/o.rx, (float64(y)+.5-o.y)/o.ry))).Bytes()
}
