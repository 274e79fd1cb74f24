package diagram

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/fogleman/gg"
)

// node is a box in a graph, which draws itself about its centre.
type node struct {
	width, height float64
	draw          func(dc *gg.Context, at gg.Point) // nil where an edge only passes

	at         gg.Point
	column     int
	neighbours []*node // in the columns on either side
}

// edge is an arrow between two nodes.
type edge struct {
	from, to *node
	colour   color.Color
	weight   float64
	dashed   bool
	headless bool
	label    string

	path []*node // left to right, whichever way the arrow points
}

// graph is laid out in columns, with arrows running left to right where they can.
type graph struct {
	nodes         []*node
	edges         []*edge
	gap           gg.Point // between columns, and between the nodes in one
	width, height float64
}

func (g *graph) layOut() {
	columns := g.reserveEdgePaths(g.assignColumns())
	for _, column := range columns {
		widest := 0.0
		for _, n := range column {
			widest = max(widest, n.width)
		}
		for _, n := range column {
			if n.at.X = g.width + widest/2; n.draw == nil {
				n.width = widest
			}
		}
		g.width += widest + g.gap.X
		g.alignColumn(column)
	}
	g.width -= g.gap.X
	for range 24 {
		for _, column := range columns {
			g.alignColumn(column)
		}
		slices.Reverse(columns)
	}
	top := 0.0
	for i, n := range g.nodes {
		if edge := n.at.Y - n.height/2; i == 0 || edge < top {
			top = edge
		}
	}
	for _, n := range g.nodes {
		n.at.Y -= top
		g.height = max(g.height, n.at.Y+n.height/2)
	}
}

// assignColumns puts each node after its sources, ignoring the edges that close
// a loop, and returns the number of columns.
func (g *graph) assignColumns() (columns int) {
	targets := map[*node][]*node{}
	for _, e := range g.edges {
		targets[e.from] = append(targets[e.from], e.to)
	}
	finished := map[*node]int{} // 0 while it is being visited
	var order []*node
	var visit func(*node)
	visit = func(n *node) {
		if _, seen := finished[n]; !seen {
			finished[n] = 0
			for _, target := range targets[n] {
				visit(target)
			}
			order = append(order, n)
			finished[n] = len(order)
		}
	}
	for _, n := range g.nodes {
		visit(n)
	}
	forward := func(n *node) []*node {
		return slices.DeleteFunc(slices.Clone(targets[n]), func(t *node) bool { return finished[t] >= finished[n] })
	}
	for _, n := range slices.Backward(order) {
		for _, target := range forward(n) {
			target.column = max(target.column, n.column+1)
		}
		columns = max(columns, n.column+1)
	}
	// Then each moves up to its nearest target, which keeps edges short.
	for _, n := range order {
		if ahead := forward(n); len(ahead) > 0 {
			n.column = slices.MinFunc(ahead, func(a, b *node) int { return a.column - b.column }).column - 1
		}
	}
	return columns
}

// reserveEdgePaths gives an edge a place of its own in each column that it crosses.
func (g *graph) reserveEdgePaths(n int) [][]*node {
	for _, e := range g.edges {
		left, right := e.from, e.to
		if left.column > right.column {
			left, right = right, left
		}
		e.path = []*node{left}
		for column := left.column + 1; column < right.column; column++ {
			e.path = append(e.path, &node{column: column})
		}
		g.nodes = append(g.nodes, e.path[1:]...)
		e.path = append(e.path, right)
		for i, n := range e.path[1:] {
			n.neighbours, e.path[i].neighbours = append(n.neighbours, e.path[i]), append(e.path[i].neighbours, n)
		}
	}
	columns := make([][]*node, n)
	for _, n := range g.nodes {
		columns[n.column] = append(columns[n.column], n)
	}
	return columns
}

// alignColumn moves a column's nodes level with their neighbours, as nearly as they
// can be without overlapping.
func (g *graph) alignColumn(column []*node) {
	for _, n := range column {
		if len(n.neighbours) > 0 {
			total := 0.0
			for _, other := range n.neighbours {
				total += other.at.Y
			}
			n.at.Y = total / float64(len(n.neighbours))
		}
	}
	slices.SortStableFunc(column, func(a, b *node) int { return cmp.Compare(a.at.Y, b.at.Y) })
	// Nodes that would overlap are stacked in a block, which sits where they want it on average.
	type block struct {
		top, height float64
		nodes       int
	}
	var blocks []block
	for _, n := range column {
		b := block{n.at.Y - n.height/2, n.height + g.gap.Y, 1}
		for len(blocks) > 0 {
			above := blocks[len(blocks)-1]
			if above.top+above.height <= b.top {
				break
			}
			top := (above.top*float64(above.nodes) + (b.top-above.height)*float64(b.nodes)) / float64(above.nodes+b.nodes)
			b, blocks = block{top, above.height + b.height, above.nodes + b.nodes}, blocks[:len(blocks)-1]
		}
		blocks = append(blocks, b)
	}
	for _, b := range blocks {
		for _, n := range column[:b.nodes] {
			n.at.Y = b.top + n.height/2
			b.top += n.height + g.gap.Y
		}
		column = column[b.nodes:]
	}
}
