package world

import "slices"

// Colour is what tells one fruit, cereal, toy or creature from others of its kind.
type Colour uint8

// The colours. Every other kind of thing has NoColour.
const (
	NoColour Colour = iota
	Red
	Orange
	Yellow
	Green
	Blue
	Purple

	// Colours is how many there are, from Red on.
	Colours = int(Purple)
)

var colourNames = [...]string{"none", "red", "orange", "yellow", "green", "blue", "purple"}

func (c Colour) String() string { return colourNames[c] }

// ColourNamed finds a colour, from "red" to "purple".
func ColourNamed(name string) (Colour, bool) {
	i := slices.Index(colourNames[Red:], name)
	return Colour(i + 1), i >= 0
}

// Coloured is a Mind that gives its body a colour. Any other body has one by its ID.
type Coloured interface {
	Mind
	// Colour is read when the body enters a world, or is restored with one.
	Colour() Colour
}

// colour deals the colours out in turn, which takes no random number.
func (id ID) colour() Colour { return Red + Colour(id%ID(Colours)) }

func coatOf(id ID, mind Mind) Colour {
	if coloured, ok := mind.(Coloured); ok {
		if c := coloured.Colour(); c >= Red && c <= Purple {
			return c
		}
	}
	return id.colour()
}

// ColourOfHue names a hue from 0 to 359 degrees, where green is 120 and blue 240.
func ColourOfHue(degrees int) Colour {
	for i, end := range [Colours]int{14, 42, 72, 165, 255, 330} {
		if degrees < end {
			return Red + Colour(i)
		}
	}
	return Red
}
