package space

import (
	"encoding/binary"
	"math/bits"
)

// Nearby is how many moves from its centre an Area reaches.
const Nearby = 3

// Area is a set of squares Nearby a centre, a byte for each row.
type Area uint64

// Around is the set of occupied squares Nearby a centre.
func (x *Index) Around(centre Cell) Area {
	const width = 2*Nearby + 1
	var found Area
	row := centre - x.grid.Offset(Point{Nearby, Nearby})
	for y := range width {
		found |= Area(binary.LittleEndian.Uint16(x.occupied[row>>3:])>>(row&7)&(1<<width-1)) << (8 * y)
		row += Cell(x.grid.Stride)
	}
	return found
}

// Pop removes one square from the set and returns its offset from the centre.
func (a *Area) Pop() Point {
	bit := bits.TrailingZeros64(uint64(*a))
	*a &= *a - 1
	return Point{bit%8 - Nearby, bit/8 - Nearby}
}
