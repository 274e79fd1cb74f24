package creature

import (
	"savannah/genome"
	"savannah/world"
)

// Colour is the colour that other creatures see this one as.
func (c *Creature) Colour() world.Colour { return CoatColour(c.genome.Looks(c.condition.Sex)) }

// CoatColour is the colour nearest in hue to a coat as it is drawn: ginger, mixed
// with more of the pigments' own hue the further they are from grey. It is worked
// out in whole numbers, since what creatures sense must be the same on every processor.
func CoatColour(looks genome.Looks) world.Colour {
	const unit, greyest, purest = 10_000, 8, 110
	ginger, cast := [3]int{9608, 6039, 3059}, [3]int{100, 88, 98}
	pigment := looks.Colour
	low := int(min(pigment[0], pigment[1], pigment[2]))
	spread := int(max(pigment[0], pigment[1], pigment[2])) - low
	t := min(max(spread-greyest, 0)*unit/(purest-greyest), unit)
	share := t * t / unit * (3*unit - 2*t) / unit * 92 / 100
	var coat [3]int
	for i := range coat {
		pastel := (5600 + 4000*(int(pigment[i])-low)/max(spread, 1)) * cast[i] / 100
		coat[i] = ginger[i] + (pastel-ginger[i])*share/unit
	}
	return world.ColourOfHue(hue(coat[0], coat[1], coat[2]))
}

// hue is in degrees from red, through green at 120 and blue at 240.
func hue(r, g, b int) int {
	high := max(r, g, b)
	chroma := max(1, high-min(r, g, b))
	switch high {
	case r:
		return (360*chroma + 60*(g-b)) / chroma % 360
	case g:
		return (120*chroma + 60*(b-r)) / chroma
	}
	return (240*chroma + 60*(r-g)) / chroma
}
