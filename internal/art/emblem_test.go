package art

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

func hueOf(c Colour) int {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	high := max(r, g, b)
	chroma := high - min(r, g, b)
	sixths := 4 + (r-g)/chroma
	switch high {
	case r:
		sixths = 6 + (g-b)/chroma
	case g:
		sixths = 2 + (b-r)/chroma
	}
	return int(math.Mod(60*sixths, 360))
}

// The engine works a coat's colour out for itself, in whole numbers.
func TestACreatureIsSensedAsItIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Light and dark coats are only mixed with cream or shadow, so these are of middling brightness.
		r, g := rapid.IntRange(65, 191).Draw(t, "red"), rapid.IntRange(65, 191).Draw(t, "green")
		looks := genome.Looks{Colour: [3]uint8{uint8(r), uint8(g), uint8(384 - r - g)}}
		coat := Figure{Looks: looks}.Coat()
		if max(coat.R, coat.G, coat.B)-min(coat.R, coat.G, coat.B) < .02 {
			return // grey has no hue
		}
		hue, sensed := hueOf(coat), creature.CoatColour(looks)
		if sensed != world.ColourOfHue((hue+358)%360) && sensed != world.ColourOfHue((hue+2)%360) {
			t.Fatalf("a coat of hue %d is sensed as %v", hue, sensed)
		}
	})
}

func TestEachColourIsDrawnAsItself(t *testing.T) {
	for colour := world.Red; colour <= world.Purple; colour++ {
		if drawn := world.ColourOfHue(hueOf(emblems[colour-world.Red].paint)); drawn != colour {
			t.Errorf("%v things are painted %v", colour, drawn)
		}
		for seed := range 30 {
			if drawn := creature.CoatColour(InventedFigure(seed, colour).Looks); drawn != colour {
				t.Errorf("a %v visitor is drawn %v", colour, drawn)
			}
		}
	}
}
