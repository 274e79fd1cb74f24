// Package space is points on a square map, and an index of what stands on them.
package space

import "savannah/world/internal/fixed"

// Point is a square of the map: X grows eastward and Y southward from 0.
type Point struct {
	X int `msgpack:"X"`
	Y int `msgpack:"Y"`
}

// Step returns the neighbouring square in a direction.
func (p Point) Step(d Direction) Point { return p.Plus(compass[d%Directions]) }

// Moves is the number of moves from one square to another.
func (p Point) Moves(to Point) int { return max(fixed.Abs(to.X-p.X), fixed.Abs(to.Y-p.Y)) }

// Bearing is the direction that points most nearly at another square.
func (p Point) Bearing(to Point) Direction { return Bearing(to.X-p.X, to.Y-p.Y) }

// Plus is the sum of two offsets.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus is the offset from another square.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times is a multiple of an offset.
func (p Point) Times(n int) Point { return Point{p.X * n, p.Y * n} }

// LengthSquared is the square of an offset's length.
func (p Point) LengthSquared() int { return p.X*p.X + p.Y*p.Y }

// Ring yields the squares exactly that many moves from a centre.
func Ring(centre Point, moves int) func(yield func(Point) bool) {
	return func(yield func(Point) bool) {
		for dy := -moves; dy <= moves; dy++ {
			stride := 2 * moves
			if fixed.Abs(dy) == moves {
				stride = 1
			}
			for dx := -moves; dx <= moves; dx += stride {
				if !yield(centre.Plus(Point{dx, dy})) {
					return
				}
			}
		}
	}
}
