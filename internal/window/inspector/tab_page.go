package inspector

import (
	"slices"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// tabPage is the part of the panel that a tab fills from the top down.
type tabPage struct {
	*ui.Page
	in       *Inspector
	space    art.Rect // what is left
	length   float64  // of all the strips so far, seen or not
	offset   *float64 // how much of that is scrolled away
	room     float64  // the height in which they scroll
	clock    float64
	snapshot *view.Snapshot

	actor   *view.Actor // these two while the creature lives
	details *view.CreatureDetails
	life    *view.Life // unless it is a hand-built mind
}

// take cuts a strip from the top of the room, and reports whether it is in view.
func (s *tabPage) take(height float64) (art.Rect, bool) {
	strip, above := s.space, s.offset != nil && s.length < *s.offset
	strip.H, s.length = height, s.length+height
	if !above {
		s.space.Y, s.space.H = s.space.Y+height, s.space.H-height
	}
	return strip, !above && s.space.H >= 0
}

func (s *tabPage) heading(text string) { s.headingOver(24, text) }

// headingOver is left out if the first strip under it, of some height, is not in view.
func (s *tabPage) headingOver(next float64, text string) {
	if r, fits := s.take(34); fits && s.space.H >= next {
		s.Tint(ui.Muted).Text(art.Caption, r.X, r.Y+22, art.Caption.Clip(strings.ToUpper(text), r.W))
	}
}

func (s *tabPage) paragraph(text string) { s.prose(art.Small, ui.Muted, text) }

func (s *tabPage) prose(style art.Style, ink art.Colour, text string) {
	s.take(4)
	for _, line := range style.Wrap(text, s.space.W) {
		if r, fits := s.take(style.Size + 5.5); fits {
			s.Tint(ink).Text(style, r.X, r.Y+r.H/2, line)
		}
	}
}

// grid hands out the cells in view of a table with so many columns.
func (s *tabPage) grid(count, columns int, height, gap float64, draw func(i int, cell art.Rect)) {
	for first := 0; first < count; first += columns {
		row, fits := s.take(height)
		width := (row.W + gap) / float64(columns)
		for i := first; fits && i < min(first+columns, count); i++ {
			draw(i, art.Rect{X: row.X + width*float64(i-first), Y: row.Y, W: width - gap, H: height})
		}
	}
}

// meters shows readings in two columns, or in one if their names are long.
func (s *tabPage) meters(readings []view.Reading, colour func(view.Reading) art.Colour) {
	columns, indent := 2, 80.0
	if slices.ContainsFunc(readings, func(r view.Reading) bool { return art.Small.Width(r.Name) > indent }) {
		columns, indent = 1, 150
	}
	s.grid(len(readings), columns, 22, 18, func(i int, r art.Rect) {
		s.Tint(ui.Text).Text(art.Small, r.X, r.Y+11, art.Small.Clip(readings[i].Name, indent))
		s.Meter(art.Rect{X: r.X + indent + 2, Y: r.Y + 7, W: r.W - indent - 2, H: 8}, readings[i].Level, colour(readings[i]))
	})
}

// chips sets pills in rows.
func (s *tabPage) chips(chips []ui.Chip) {
	for _, row := range ui.ChipRows(chips, s.space.W) {
		if r, fits := s.take(ui.ChipHeight); fits {
			s.Chips(r, row)
		}
	}
}
