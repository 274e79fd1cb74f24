package art

import (
	"image"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// Picture is sprites stamped back to front. The window hands one to the
// graphics card each frame; Render makes an image of one without it.
type Picture struct{ Stamps []Stamp }

// Stamp is one sprite, placed and tinted.
type Stamp struct {
	Sprite *Sprite
	Place  gg.Matrix // from the sprite's pixels to the picture's
	Tint   Colour
}

// Covers reports whether the stamp wholly hides a large part of the picture,
// so that it is worth drawing without regard to what lies under it.
func (s *Stamp) Covers() bool {
	return s.Tint.A == 1 && (s.Sprite.Backdrop || s.Sprite == boxSprite && s.Place.XX*s.Place.YY > 200*200)
}

// Brush stamps onto a picture. Its methods return a changed copy, as in
// b.Move(x, y).Turn(angle).Stamp(sprite).
type Brush struct {
	picture *Picture
	place   gg.Matrix
	tint    Colour
}

// Brush returns a brush whose units are the picture's pixels.
func (p *Picture) Brush() Brush { return Brush{p, gg.Identity(), White} }

// Move shifts the origin.
func (b Brush) Move(x, y float64) Brush {
	b.place.X0, b.place.Y0 = b.place.TransformPoint(x, y)
	return b
}

// Turn rotates clockwise, in radians.
func (b Brush) Turn(angle float64) Brush {
	b.place = b.place.Rotate(angle)
	return b
}

// Lean tips the top to the right and leaves the ground where it is.
func (b Brush) Lean(slope float64) Brush {
	b.place = b.place.Shear(-slope, 0)
	return b
}

// Stretch scales each axis; a negative factor mirrors.
func (b Brush) Stretch(x, y float64) Brush {
	m := &b.place
	m.XX, m.YX, m.XY, m.YY = m.XX*x, m.YX*x, m.XY*y, m.YY*y
	return b
}

// Scale scales both axes.
func (b Brush) Scale(k float64) Brush { return b.Stretch(k, k) }

// Tint multiplies the colour of all that is stamped.
func (b Brush) Tint(c Colour) Brush {
	b.tint = b.tint.Multiply(c)
	return b
}

// Fade makes all that is stamped a share as opaque.
func (b Brush) Fade(share float64) Brush { return b.Tint(White.Fade(share)) }

// Stamp draws a sprite at the origin.
func (b Brush) Stamp(s *Sprite) {
	b.picture.Stamps = append(b.picture.Stamps, Stamp{s, b.Scale(1 / s.Density).place, b.tint})
}

// Render draws the picture on a clear image. It cannot show added light.
func (p *Picture) Render(width, height int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	for _, stamp := range p.Stamps {
		m, source := stamp.Place, tinted(stamp.Sprite.Image(), stamp.Tint)
		draw.BiLinear.Transform(canvas, f64.Aff3{m.XX, m.XY, m.X0, m.YX, m.YY, m.Y0}, source, stamp.Sprite.Frame(), draw.Over, nil)
	}
	return canvas
}

func tinted(source *image.RGBA, tint Colour) *image.RGBA {
	result, t := image.NewRGBA(source.Rect), tint.Bytes()
	factors := [4]uint8{min(t.R, t.A), min(t.G, t.A), min(t.B, t.A), t.A}
	for i, level := range source.Pix {
		result.Pix[i] = uint8(int(level) * int(factors[i%4]) / 255)
	}
	return result
}
