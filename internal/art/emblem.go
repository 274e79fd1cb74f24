package art

import (
	"cmp"
	"math"

	"savannah/world"
)

// emblem is how one of the world's colours is shown. Each has a shape as well as
// a paint, so that a player who cannot tell the paints apart need not.
type emblem struct {
	paint Colour
	// outline is about one unit in radius, round the origin.
	outline []shape
}

var emblems = [world.Colours]emblem{
	{Hex(0xe8342c), []shape{disc(0, 0, 1)}},
	{Hex(0xff9420), []shape{blob(-1.05, -.8, 0, -.95, 1.05, -.8, .5, .35, 0, 1.35, -.5, .35)}},
	{Hex(0xffec4d), []shape{limb(.12, .58, .12, .35, -1.15, .42, .42, -1.15, .75)}},
	{Hex(0x62e674), []shape{disc(0, .5, .85), limb(.7, .44, .38, 0, .3, 0, -.4, 0, -.9)}},
	{Hex(0x3d8bff), []shape{disc(-.58, -.36, .6), disc(.58, -.36, .6), disc(0, .58, .6)}},
	{Hex(0x9a3fc9), []shape{star(0, 0, 1.35, .66, 5)}},
}

// at returns the outline at a place and a size.
func (e emblem) at(x, y, radius, angle float64) []shape {
	placed := make([]shape, len(e.outline))
	for i, s := range e.outline {
		placed[i] = s.scaled(radius).turned(angle).moved(x, y)
	}
	return placed
}

// colourSprites holds one thing in each of the world's colours.
type colourSprites struct {
	sprites []*Sprite
	usual   world.Colour // for a picture of the thing in general
}

func inEachColour(usual world.Colour, density float64, paint func(*pen, emblem)) colourSprites {
	return colourSprites{variants(world.Colours, density, func(p *pen, i int) { paint(p, emblems[i]) }), usual}
}

func (c colourSprites) of(s Instance) *Sprite { return c.sprites[cmp.Or(s.Colour, c.usual)-world.Red] }

var fruit = inEachColour(world.Red, creatureDensity, func(p *pen, e emblem) {
	p.solid(e.paint, .012, e.at(0, 0, .062, 0)...)
	p.within(func() { p.fill(e.paint.Mix(White, .65), oval(-.02, -.022, .016, .012)) }, e.at(0, 0, .062, 0)...)
	p.fill(Hex(0x2f5a2a), limb(.004, .014, .002, 0, -.052, .022, -.075, .05, -.075))
})

var ball = inEachColour(world.Red, sceneryDensity, func(p *pen, e emblem) {
	p.solid(e.paint, .03, disc(0, 0, .16))
	p.solid(Cream, 0, e.at(0, 0, .075, 0)...)
})

var mushrooms = inEachColour(world.Red, sceneryDensity, func(p *pen, e emblem) {
	for _, at := range [][3]float64{{-.16, -.04, .7}, {.24, .06, .55}, {.06, 0, 1.15}} {
		place := func(s shape) shape { return s.scaled(at[2]).moved(at[0], at[1]) }
		p.solid(Cream, .015, place(limb(.055, .04, .04, 0, -.03, 0, -.2)))
		p.solid(e.paint, .025, place(blob(-.19, -.19, -.12, -.33, 0, -.37, .12, -.33, .19, -.19, 0, -.16)))
		p.solid(Cream, 0, e.at(at[0], at[1]-.27*at[2], .052*at[2], math.Pi/12)...)
	}
})
