package diagram

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/fogleman/gg"
	"pgregory.net/rapid"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/names"
	"savannah/internal/lab"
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

func TestMutantsAreDrawn(t *testing.T) {
	mutants := genometest.Mutants(genometest.Sample(t))
	for seed := range 6 {
		g := mutants.Example(seed)
		e := g.Express(genome.Male, genome.Baby)
		for _, picture := range []image.Image{Brain(&e, names.Of(g)), Reactions(e.Reactions)} {
			if picture.Bounds().Dy() <= headHeight+2*margin && len(e.Reactions) > 0 {
				t.Errorf("mutant %d has nothing below the heading", seed)
			}
		}
	}
}

func TestAHugeSheetIsDrawnSmaller(t *testing.T) {
	s := newSheet("", "")
	s.graphs = []*graph{{nodes: []*node{{width: 6000, height: 4000, draw: func(*gg.Context, gg.Point) {}}}}}
	if size := s.render().Bounds().Size(); size.X*size.Y > maxPixels || size.X*size.Y < maxPixels/2 {
		t.Errorf("a picture of %v", size)
	}
}

func TestOnlyDendritesThatGrowAreDrawn(t *testing.T) {
	lobe := genome.Lobe{Width: 2, Height: 1, Classes: [2]genome.DendriteClass{{MinCount: 3, MaxCount: 3}}}
	e := genome.Expression{
		Lobes: slices.Repeat([]genome.Lobe{lobe}, genome.DecisionLobe+1),
		Links: []genome.Link{{To: genome.Cell{Lobe: genome.DriveLobe}}, {To: genome.Cell{Lobe: genome.DecisionLobe}}},
	}
	var want linkCounts
	want[0][genome.DecisionLobe][learning], want[0][genome.DecisionLobe][exciting] = 6, 1
	if got := countLinks(&e); *got != want {
		t.Errorf("from the first lobe: %v", got[0][:len(e.Lobes)])
	}
}

func TestATractJoinsItsLobes(t *testing.T) {
	e := lab.Expressed(creature.Founder(), genome.Male, genome.Adult)
	counts, tract := countLinks(&e), e.Tracts[0]
	if counts[tract.Lobe][tract.Targets.Lobe][learning] < int(tract.Cells) || counts[tract.Cues.Lobe][tract.Lobe][recruiting] == 0 {
		t.Error("the first tract is not drawn")
	}
}
