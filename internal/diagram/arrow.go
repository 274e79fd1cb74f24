package diagram

import (
	"cmp"
	"slices"

	"github.com/fogleman/gg"
)

func (g *graph) draw(dc *gg.Context) {
	routes := g.routes()
	for i, e := range g.edges {
		e.draw(dc, routes[i])
	}
	for _, n := range g.nodes {
		if n.draw != nil {
			n.draw(dc, n.at)
		}
	}
	for i, e := range g.edges {
		if e.label != "" {
			at := routes[i][0].Interpolate(routes[i][1], .5)
			w, _ := dc.MeasureString(e.label)
			dc.SetColor(paper)
			dc.DrawRoundedRectangle(at.X-w/2-2, at.Y-7, w+4, 14, 4)
			dc.Fill()
			dc.SetColor(e.colour)
			dc.DrawStringAnchored(e.label, at.X, at.Y+.35*textSize, .5, 0)
		}
	}
}

// routes gives each edge's points in pairs, one pair for each gap between
// columns. Edges that share a side of a tall node fan out along it.
func (g *graph) routes() [][]gg.Point {
	type side struct {
		node  *node
		right bool
	}
	type port struct {
		at     *gg.Point
		toward float64
	}
	routes := make([][]gg.Point, len(g.edges))
	ports := map[side][]port{}
	for i, e := range g.edges {
		routes[i] = make([]gg.Point, 2*(len(e.path)-1))
		for step, right := range e.path[1:] {
			left, pair := e.path[step], routes[i][2*step:]
			pair[0], pair[1] = gg.Point{X: left.at.X + left.width/2, Y: left.at.Y}, gg.Point{X: right.at.X - right.width/2, Y: right.at.Y}
			ports[side{left, true}] = append(ports[side{left, true}], port{&pair[0], right.at.Y})
			ports[side{right, false}] = append(ports[side{right, false}], port{&pair[1], left.at.Y})
		}
	}
	for s, list := range ports {
		slices.SortStableFunc(list, func(a, b port) int { return cmp.Compare(a.toward, b.toward) })
		spacing := min(16, max(s.node.height-10, 0)/float64(len(list)))
		for i, p := range list {
			p.at.Y += spacing * (float64(i) - float64(len(list)-1)/2)
		}
	}
	return routes
}

const headLength = 8

func (e *edge) draw(dc *gg.Context, route []gg.Point) {
	dc.SetColor(e.colour)
	route = slices.Clone(route)
	if !e.headless {
		tip, direction := &route[len(route)-1], 1.0
		if e.path[0] == e.to {
			tip, direction = &route[0], -1
		}
		dc.MoveTo(tip.X, tip.Y)
		tip.X -= direction * headLength
		dc.LineTo(tip.X, tip.Y-3-e.weight/2)
		dc.LineTo(tip.X, tip.Y+3+e.weight/2)
		dc.Fill()
	}
	for i := 0; i < len(route); i += 2 {
		a, b := route[i], route[i+1]
		middle := (a.X + b.X) / 2
		dc.LineTo(a.X, a.Y)
		dc.CubicTo(middle, a.Y, middle, b.Y, b.X, b.Y)
	}
	if dc.SetDash(); e.dashed {
		dc.SetDash(4, 5)
	}
	dc.SetLineWidth(e.weight)
	dc.Stroke()
	dc.SetDash()
}
