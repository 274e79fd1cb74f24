package space

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
)

// Marks say what is in a square, one bit for each kind of thing, so that sight
// passes over an empty square with one load.
type Marks uint32

// Margin is the band of squares round the map, which lets sight run without
// checking for the edge.
const Margin = 5

// MaxSize is the side of the largest map.
const MaxSize = 2000

// Cell is the index of a square in a grid.
type Cell int32

// Grid numbers the squares of a map and its Margin, and holds their marks.
type Grid struct {
	Size, Stride int
	Marks        []Marks
}

// NewGrid makes an empty map with a side of some size.
func NewGrid(size int) Grid {
	stride := size + 2*Margin
	return Grid{Size: size, Stride: stride, Marks: make([]Marks, stride*stride)}
}

// Contains reports whether a square is on the map.
func (g *Grid) Contains(p Point) bool { return uint(p.X) < uint(g.Size) && uint(p.Y) < uint(g.Size) }

// Confine is the nearest square on the map.
func (g *Grid) Confine(p Point) Point {
	return Point{fixed.Clamp(p.X, 0, g.Size-1), fixed.Clamp(p.Y, 0, g.Size-1)}
}

// Cell is the number of a square.
func (g *Grid) Cell(p Point) Cell { return Cell((p.Y+Margin)*g.Stride + p.X + Margin) }

// Point is the inverse of Cell.
func (g *Grid) Point(c Cell) Point { return Point{int(c)%g.Stride - Margin, int(c)/g.Stride - Margin} }

// Offset is the difference between the cells of two squares that lie so far apart.
func (g *Grid) Offset(p Point) Cell { return Cell(p.Y*g.Stride + p.X) }

// Anywhere draws a square of the map.
func (g *Grid) Anywhere(random *rng.Stream) Point {
	return Point{random.Below(g.Size), random.Below(g.Size)}
}

// Points yields every square of the map, row by row.
func (g *Grid) Points(yield func(Point) bool) {
	for i := range g.Size * g.Size {
		if !yield(Point{i % g.Size, i / g.Size}) {
			return
		}
	}
}
