package space

import "savannah/world/internal/fixed"

// Direction is one of eight compass points, clockwise from north.
type Direction uint8

// Directions is the number of compass points.
const Directions = 8

var directionNames = [Directions]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

func (d Direction) String() string { return directionNames[d] }

// Turn returns the direction that many eighths of a circle clockwise.
func (d Direction) Turn(eighths int) Direction {
	return Direction((int(d) + eighths) & (Directions - 1))
}

var compass = [Directions]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Offset is one step in the direction.
func (d Direction) Offset() Point { return compass[d] }

// Bearing is the direction that points most nearly along an offset.
func Bearing(dx, dy int) Direction {
	// 5/12 is the tangent of half an eighth of a circle.
	across, down := 5*fixed.Abs(dx), 5*fixed.Abs(dy)
	column := fixed.Pick(12*dx > down, 2, fixed.Pick(12*dx < -down, 0, 1))
	row := fixed.Pick(12*dy > across, 2, fixed.Pick(12*dy < -across, 0, 1))
	return bearings[row][column]
}

var bearings = [3][3]Direction{{7, 0, 1}, {6, 0, 2}, {5, 4, 3}}
