// Package diagram draws what a genome builds.
//
//   - The lobes and what joins them: [Brain].
//   - The chemicals and what they turn into: [Reactions].
package diagram

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"

	"savannah/internal/art"
)

var (
	paper  = color.RGBA{0xff, 0xfa, 0xf0, 0xff}
	ink    = color.RGBA{0x35, 0x21, 0x1c, 0xff}
	grey   = color.RGBA{0x9a, 0x8c, 0x82, 0xff}
	sand   = color.RGBA{0xf1, 0xe3, 0xc8, 0xff}
	blue   = color.RGBA{0x2b, 0x7b, 0xba, 0xff}
	green  = color.RGBA{0x3d, 0x8f, 0x4a, 0xff}
	orange = color.RGBA{0xd9, 0x5f, 0x2b, 0xff}
)

const (
	margin     = 28
	headHeight = 64
	textSize   = 13
	// maxPixels bounds a picture's memory; a larger one is drawn smaller.
	maxPixels = 16 << 20
)

// sheet is a titled picture of graphs, packed in rows.
type sheet struct {
	title, key string
	graphs     []*graph
	font       font.Face
}

func newSheet(title, key string) *sheet {
	return &sheet{title: title, key: key, font: art.PlainFont(textSize)}
}

func (s *sheet) measure(text string) float64 { return float64(font.MeasureString(s.font, text)) / 64 }

func (s *sheet) render() image.Image {
	width := max(s.measure(s.key), 1300)
	for _, g := range s.graphs {
		g.layOut()
		width = max(width, g.width)
	}
	slices.SortStableFunc(s.graphs, func(a, b *graph) int { return cmp.Compare(b.height, a.height) })
	origins := make([]gg.Point, len(s.graphs))
	at, right, bottom := gg.Point{Y: headHeight}, s.measure(s.key), float64(headHeight)
	for i, g := range s.graphs {
		if at.X+g.width > width {
			at = gg.Point{Y: bottom + margin}
		}
		origins[i], right, bottom = at, max(right, at.X+g.width), max(bottom, at.Y+g.height)
		at.X += g.width + 1.5*margin
	}
	w, h := right+2*margin, bottom+2*margin
	scale := min(1, math.Sqrt(maxPixels/(w*h)))
	dc := gg.NewContext(int(w*scale), int(h*scale))
	dc.SetColor(paper)
	dc.Clear()
	dc.Scale(scale, scale)
	dc.Translate(margin, margin)
	dc.SetColor(ink)
	dc.SetFontFace(art.PlainFont(20))
	dc.DrawString(s.title, 0, 14)
	dc.SetFontFace(s.font)
	dc.DrawString(s.key, 0, 38)
	for i, g := range s.graphs {
		dc.Push()
		dc.Translate(origins[i].X, origins[i].Y)
		g.draw(dc)
		dc.Pop()
	}
	return dc.Image()
}
