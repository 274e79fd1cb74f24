package ui

import (
	"cmp"

	"savannah/internal/art"
)

// Chip is a word on a pill, which may be pressed.
type Chip struct {
	Text   string
	Colour art.Colour // of the word; the text's if zero
	On     bool
	Press  func()
}

// ChipHeight is the height of a row of chips.
const ChipHeight = 27

const chipPadding, chipGap = 8, 4

// ChipRows breaks chips into rows of a width.
func ChipRows(chips []Chip, width float64) (rows [][]Chip) {
	first, used := 0, 0.0
	for i, c := range chips {
		own := art.Small.Width(c.Text) + 2*chipPadding
		if used += own + chipGap; used-chipGap > width && i > first {
			rows, first, used = append(rows, chips[first:i]), i, own+chipGap
		}
	}
	if first < len(chips) {
		rows = append(rows, chips[first:])
	}
	return rows
}

// Chips draws one row.
func (p *Page) Chips(row art.Rect, chips []Chip) {
	box := art.Rect{X: row.X, Y: row.Y + 2, H: ChipHeight - 4}
	for _, c := range chips {
		text := art.Small.Clip(c.Text, row.W-2*chipPadding)
		box.W = art.Small.Width(text) + 2*chipPadding
		paper, ink := Raised, cmp.Or(c.Colour, Text)
		if c.On {
			paper, ink = art.Gold, art.Ink
		} else if c.Press != nil && p.Hovers(box) {
			paper = Raised.Mix(Muted, .3)
		}
		p.Tint(paper).RoundBox(box, box.H/2)
		p.Tint(ink).Text(art.Small, box.X+chipPadding, box.Y+box.H/2, text)
		p.AddRegion(Region{Rect: box, Label: c.Text, Press: c.Press})
		box.X += box.W + chipGap
	}
}
