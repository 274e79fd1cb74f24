package art

import "image/color"

// Colour has its alpha multiplied in, so one with less alpha than colour adds
// light to what lies under it. Each channel runs from 0 to 1.
type Colour struct{ R, G, B, A float32 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// The palette that the scene and the panels share.
var (
	White = Hex(0xffffff)
	Cream = Hex(0xfff3dc)
	Ink   = Hex(0x35211c)
	Gold  = Hex(0xffc857)
	Rose  = Hex(0xff7b8e)
	Ember = Hex(0xf0603c)
	Leaf  = Hex(0x9ccb5c)
	Sky   = Hex(0x62c3dc)
)

// Fade returns the colour at a share of its opacity.
func (c Colour) Fade(share float64) Colour {
	s := float32(share)
	return Colour{c.R * s, c.G * s, c.B * s, c.A * s}
}

// Glow returns the colour as added light of some strength.
func (c Colour) Glow(strength float64) Colour {
	c.A = 0
	return c.Fade(strength)
}

// Mix returns the colour a share of the way to another.
func (c Colour) Mix(to Colour, share float64) Colour {
	s := float32(share)
	return Colour{c.R + (to.R-c.R)*s, c.G + (to.G-c.G)*s, c.B + (to.B-c.B)*s, c.A + (to.A-c.A)*s}
}

// Multiply returns the colour as it looks under a light.
func (c Colour) Multiply(light Colour) Colour {
	return Colour{c.R * light.R, c.G * light.G, c.B * light.B, c.A * light.A}
}

// Shadows lean toward plum, because greyed ones look muddy.
func (c Colour) shaded() Colour  { return c.Multiply(Colour{.84, .76, .78, 1}) }
func (c Colour) outline() Colour { return c.Multiply(Colour{.40, .29, .31, 1}) }

// Bytes returns the colour in eight bits a channel.
func (c Colour) Bytes() color.RGBA {
	level := func(v float32) uint8 { return uint8(min(max(v, 0), 1)*255 + .5) }
	return color.RGBA{level(c.R), level(c.G), level(c.B), level(c.A)}
}

// Ramp rises smoothly from 0 to 1 as v goes from one bound to the other.
func Ramp(from, to, v float64) float64 {
	t := min(max((v-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
