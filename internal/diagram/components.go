package diagram

import (
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

func (g *graph) add(n *node) *node {
	g.nodes = append(g.nodes, n)
	return n
}

// components splits a graph into its connected parts, in order.
func (g *graph) components() (parts []*graph) {
	joined, ids := simple.NewUndirectedGraph(), map[*node]simple.Node{}
	for i, n := range g.nodes {
		ids[n] = simple.Node(i)
		joined.AddNode(ids[n])
	}
	for _, e := range g.edges {
		if e.from != e.to { // a simple graph refuses a loop
			joined.SetEdge(simple.Edge{F: ids[e.from], T: ids[e.to]})
		}
	}
	partOf := map[*node]*graph{}
	for _, members := range topo.ConnectedComponents(joined) {
		part := &graph{gap: g.gap}
		for _, member := range members {
			partOf[g.nodes[member.ID()]] = part
		}
	}
	// The library's order varies from run to run, so the parts are filled in ours.
	for _, n := range g.nodes {
		if len(partOf[n].nodes) == 0 {
			parts = append(parts, partOf[n])
		}
		partOf[n].add(n)
	}
	for _, e := range g.edges {
		partOf[e.from].edges = append(partOf[e.from].edges, e)
	}
	return parts
}
