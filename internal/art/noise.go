package art

import "math"

// Hash is a number from 0 up to 1 that looks random but is fixed by its
// arguments, so that decoration never draws on a world's random streams.
func Hash(x, y, salt int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// noise rolls smoothly between -1 and 1, with about one hill to a unit.
func noise(x, y float64, salt int) float64 {
	left, top := math.Floor(x), math.Floor(y)
	column, row, across, down := int(left), int(top), Ramp(0, 1, x-left), Ramp(0, 1, y-top)
	along := func(row int) float64 {
		return Hash(column, row, salt)*(1-across) + Hash(column+1, row, salt)*across
	}
	return 2*(along(row)*(1-down)+along(row+1)*down) - 1
}
