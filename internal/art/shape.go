package art

import (
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// shape is an outline or a line, flattened to points. As on a screen, y grows downward.
type shape []gg.Point

// polygon joins x, y pairs with straight lines.
func polygon(xy ...float64) shape {
	s := make(shape, len(xy)/2)
	for i := range s {
		s[i] = gg.Point{X: xy[2*i], Y: xy[2*i+1]}
	}
	return s
}

// radial is the closed shape whose reach at each angle is a share of an oval's.
func radial(x, y, rx, ry float64, reach func(angle float64) float64) shape {
	s := make(shape, 72)
	for i := range s {
		angle := 2 * math.Pi * float64(i) / float64(len(s))
		r := reach(angle)
		s[i] = gg.Point{X: x + r*rx*math.Cos(angle), Y: y + r*ry*math.Sin(angle)}
	}
	return s
}

func oval(x, y, rx, ry float64) shape {
	return radial(x, y, rx, ry, func(float64) float64 { return 1 })
}

func disc(x, y, r float64) shape { return oval(x, y, r, r) }

func star(x, y, outer, inner float64, points int) shape {
	s := make(shape, 2*points)
	for i := range s {
		r, angle := []float64{outer, inner}[i%2], math.Pi*float64(i)/float64(points)
		s[i] = gg.Point{X: x + r*math.Sin(angle), Y: y - r*math.Cos(angle)}
	}
	return s
}

// blob is the smooth closed shape through x, y pairs. A pair given twice is a corner.
func blob(xy ...float64) shape {
	p := polygon(xy...)
	return spline(slices.Concat(p[len(p)-1:], p, p[:2]))
}

// curve is the smooth line through x, y pairs.
func curve(xy ...float64) shape {
	p := polygon(xy...)
	last := p[len(p)-1:]
	return append(spline(slices.Concat(p[:1], p, last)), last...)
}

// spline is the Catmull-Rom curve through all but the first and last points.
func spline(p shape) (s shape) {
	for i := 1; i+2 < len(p); i++ {
		if p[i] == p[i+1] {
			continue
		}
		const pieces = 10
		for k := range pieces {
			t := float64(k) / pieces
			at := func(a, b, c, d float64) float64 {
				return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
			}
			s = append(s, gg.Point{X: at(p[i-1].X, p[i].X, p[i+1].X, p[i+2].X), Y: at(p[i-1].Y, p[i].Y, p[i+1].Y, p[i+2].Y)})
		}
	}
	return s
}

// limb is a curve given a half-width at its root, middle and tip, with round ends.
func limb(root, middle, tip float64, xy ...float64) shape {
	spine := curve(xy...)
	last := len(spine) - 1
	edge := func(i int, turn float64) gg.Point {
		t := float64(i) / float64(last)
		width := max(0, root*(1-t)*(1-2*t)+middle*4*t*(1-t)+tip*t*(2*t-1))
		from, to := spine[max(i-1, 0)], spine[min(i+1, last)]
		angle := math.Atan2(to.Y-from.Y, to.X-from.X) + turn*math.Pi
		return gg.Point{X: spine[i].X + width*math.Cos(angle), Y: spine[i].Y + width*math.Sin(angle)}
	}
	var out, back shape
	for i := range spine {
		out, back = append(out, edge(i, -.5)), append(back, edge(last-i, .5))
	}
	for k := 1.0; k < 8; k++ {
		out, back = append(out, edge(last, k/8-.5)), append(back, edge(0, k/8+.5))
	}
	return append(out, back...)
}

func (s shape) by(m gg.Matrix) shape {
	moved := make(shape, len(s))
	for i, p := range s {
		moved[i].X, moved[i].Y = m.TransformPoint(p.X, p.Y)
	}
	return moved
}

func (s shape) moved(dx, dy float64) shape { return s.by(gg.Translate(dx, dy)) }
func (s shape) turned(angle float64) shape { return s.by(gg.Rotate(angle)) }
func (s shape) scaled(k float64) shape     { return s.by(gg.Scale(k, k)) }
func (s shape) mirrored() shape            { return s.by(gg.Scale(-1, 1)) }

// clockwise gives every outline one winding, so that overlapping ones unite and do not cancel.
func (s shape) clockwise() shape {
	area := 0.0
	for i, p := range s {
		q := s[(i+1)%len(s)]
		area += p.X*q.Y - q.X*p.Y
	}
	if area < 0 {
		s = slices.Clone(s)
		slices.Reverse(s)
	}
	return s
}
