package diagram

import (
	"math"
	"testing"

	"github.com/fogleman/gg"
	"pgregory.net/rapid"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/names"
)

func TestNodesNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := &graph{gap: gg.Point{X: 5, Y: 5}}
		size := rapid.Float64Range(1, 50)
		for range rapid.IntRange(2, 12).Draw(t, "nodes") {
			g.add(&node{width: size.Draw(t, "width"), height: size.Draw(t, "height"), draw: func(*gg.Context, gg.Point) {}})
		}
		for range rapid.IntRange(0, 20).Draw(t, "edges") {
			if e := (&edge{from: rapid.SampledFrom(g.nodes).Draw(t, "from"), to: rapid.SampledFrom(g.nodes).Draw(t, "to")}); e.from != e.to {
				g.edges = append(g.edges, e)
			}
		}
		g.layOut()
		for i, a := range g.nodes {
			for _, b := range g.nodes[:i] {
				if math.Abs(a.at.X-b.at.X) < (a.width+b.width)/2 && math.Abs(a.at.Y-b.at.Y) < (a.height+b.height)/2 {
					t.Fatalf("nodes at %v and %v overlap", a.at, b.at)
				}
			}
		}
	})
}

func TestMutantsAreDrawnWithinTheLimit(t *testing.T) {
	mutants := genometest.Mutants(genometest.Sample(t))
	for seed := range 6 {
		g := mutants.Example(seed)
		e := g.Express(genome.Male, genome.Baby)
		if size := Brain(&e, names.Of(g)).Bounds().Union(Reactions(e.Reactions).Bounds()).Size(); size.X*size.Y > mostPixels {
			t.Errorf("a picture of %v", size)
		}
	}
}
