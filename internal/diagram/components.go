package diagram

func (g *graph) add(n *node) *node {
	g.nodes = append(g.nodes, n)
	return n
}

// components splits a graph into its connected parts, in order.
func (g *graph) components() (parts []*graph) {
	joined := map[*node][]*node{}
	for _, e := range g.edges {
		joined[e.from], joined[e.to] = append(joined[e.from], e.to), append(joined[e.to], e.from)
	}
	partOf := map[*node]*graph{}
	var claim func(*node, *graph)
	claim = func(n *node, part *graph) {
		if partOf[n] == nil {
			partOf[n] = part
			for _, other := range joined[n] {
				claim(other, part)
			}
		}
	}
	for _, n := range g.nodes {
		if partOf[n] == nil {
			parts = append(parts, &graph{gap: g.gap})
			claim(n, parts[len(parts)-1])
		}
		partOf[n].add(n)
	}
	for _, e := range g.edges {
		partOf[e.from].edges = append(partOf[e.from].edges, e)
	}
	return parts
}
