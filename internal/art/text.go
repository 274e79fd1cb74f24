package art

import (
	"image"
	"image/draw"
	"math"
	"strings"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Style is a weight and size of type. Its glyphs are kept, unguarded, so text
// is for one goroutine only.
type Style struct {
	typeface *typeface
	Size     float64
}

// The styles of the window's text.
var (
	Small   = Style{medium, 11.5}
	Body    = Style{medium, 13.5}
	Caption = Style{bold, 11}
	Strong  = Style{bold, 13.5}
	Heading = Style{bold, 17}
	Title   = Style{bold, 24}
)

var medium, bold = &typeface{file: gomedium.TTF}, &typeface{file: gobold.TTF}

type typeface struct {
	file   []byte
	faces  map[float64]font.Face // by size in pixels
	glyphs map[glyphKey]*Sprite
}

type glyphKey struct {
	letter rune
	pixels float64
	phase  int
}

// phases is how many places within a pixel a glyph may start at; it keeps small text evenly spaced.
const phases = 3

// PlainFont is the typeface of Body at a size, for drawing without a Brush. Each call makes a new one.
func PlainFont(pixels float64) font.Face { return medium.newFace(pixels) }

func (t *typeface) newFace(pixels float64) (face font.Face) {
	parsed, err := opentype.Parse(t.file)
	if err == nil {
		face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	}
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	return face
}

func (t *typeface) face(pixels float64) font.Face {
	if t.faces == nil {
		t.faces, t.glyphs = map[float64]font.Face{}, map[glyphKey]*Sprite{}
	}
	if t.faces[pixels] == nil {
		t.faces[pixels] = t.newFace(pixels)
	}
	return t.faces[pixels]
}

func (t *typeface) glyph(key glyphKey) *Sprite {
	face := t.face(key.pixels)
	if t.glyphs[key] == nil {
		bounds, mask, from, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * key.phase / phases)}, key.letter)
		canvas := image.NewRGBA(bounds.Inset(-1))
		draw.DrawMask(canvas, bounds, image.White, image.Point{}, mask, from, draw.Src)
		t.glyphs[key] = &Sprite{Density: 1, Image: func() *image.RGBA { return canvas }}
	}
	return t.glyphs[key]
}

func (s Style) advance(letter rune) float64 {
	width, _ := s.typeface.face(s.Size).GlyphAdvance(letter)
	return float64(width) / 64
}

// Width measures a line of text.
func (s Style) Width(text string) (width float64) {
	for _, letter := range text {
		width += s.advance(letter)
	}
	return width
}

// Clip shortens a line, with an ellipsis, to fit a width.
func (s Style) Clip(text string, width float64) string {
	if s.Width(text) <= width {
		return text
	}
	width -= s.advance('…')
	for i, letter := range text {
		if width -= s.advance(letter); width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Wrap breaks text into lines that fit a width.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && s.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, s.Clip(word, width))
		}
	}
	return lines
}

// Text writes one upright line from x, centred on y, sharp at the brush's scale.
func (b Brush) Text(s Style, x, y float64, text string) {
	scale := b.place.XX
	x, y = b.place.TransformPoint(x, y+.36*s.Size)
	for _, letter := range text {
		if letter != ' ' {
			whole := math.Floor(x)
			glyph := s.typeface.glyph(glyphKey{letter, s.Size * scale, int((x - whole) * phases)})
			b.picture.Stamps = append(b.picture.Stamps, Stamp{glyph, gg.Translate(whole, math.Round(y)), b.tint})
		}
		x += s.advance(letter) * scale
	}
}

// TextCentred writes a line centred on a point.
func (b Brush) TextCentred(s Style, x, y float64, text string) { b.Text(s, x-s.Width(text)/2, y, text) }

// TextRight writes a line that ends at x.
func (b Brush) TextRight(s Style, x, y float64, text string) { b.Text(s, x-s.Width(text), y, text) }
