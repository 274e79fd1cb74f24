package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/mental"
	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// These types are defined in the packages below this one, which no other module can import.
type (
	// Fixed is a number in millionths, which is the same on every processor. Its Float method is for display.
	Fixed = fixed.Fixed
	// Point is a square of the map: X grows eastward and Y southward from 0. It has the methods Step, Moves and Bearing.
	Point = space.Point
	// Direction is one of eight compass points, clockwise from north. Its Turn method turns it by eighths.
	Direction = space.Direction
	// Stream is a source of random numbers that is saved with its owner.
	Stream = rng.Stream
	// Map is what a body believes about where it is (Self) and where the features are (Memories).
	Map = mental.Map[Terrain]
	// Memory is one remembered feature.
	Memory = mental.Memory[Terrain]
	// Estimate is an idea of a position: X, Y and their Variance.
	Estimate = mental.Estimate
)

const (
	// One is 1 as a Fixed; write a constant as 0.25 * One.
	One = fixed.One
	// Directions is the number of compass points.
	Directions = space.Directions
)
