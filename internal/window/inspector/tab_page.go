package inspector

import (
	"slices"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// take cuts a strip from the top of the room, if it fits. Once one has not, nothing more does.
func (s *tabPage) take(height float64) (art.Rect, bool) {
	strip := s.space
	strip.H = height
	s.space.Y, s.space.H = s.space.Y+height, s.space.H-height
	return strip, s.space.H >= 0
}

func (s *tabPage) heading(text string) {
	if r, fits := s.take(34); fits && s.space.H >= 20 {
		s.Tint(ui.Muted).Text(art.Caption, r.X, r.Y+22, strings.ToUpper(text))
	}
}

func (s *tabPage) paragraph(text string) {
	s.take(4)
	for _, line := range art.Small.Wrap(text, s.space.W) {
		if r, fits := s.take(17); fits {
			s.Tint(ui.Muted).Text(art.Small, r.X, r.Y+8, line)
		}
	}
}

// grid hands out the cells of a table with so many columns, for as long as they fit.
func (s *tabPage) grid(count, columns int, height, gap float64, draw func(i int, cell art.Rect)) {
	var row art.Rect
	for i := range count {
		if i%columns == 0 {
			var fits bool
			if row, fits = s.take(height); !fits {
				return
			}
		}
		width := (row.W + gap) / float64(columns)
		draw(i, art.Rect{X: row.X + width*float64(i%columns), Y: row.Y, W: width - gap, H: height})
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

// chip is a word on a pill.
type chip struct {
	text   string
	colour art.Colour
}

// chips sets pills in rows.
func (s *tabPage) chips(chips []chip) {
	var row art.Rect
	for _, c := range chips {
		text := art.Small.Clip(c.text, s.space.W-18)
		width := art.Small.Width(text) + 18
		if width > row.W {
			var fits bool
			if row, fits = s.take(26); !fits {
				return
			}
		}
		s.Tint(ui.Raised).RoundBox(art.Rect{X: row.X, Y: row.Y + 2, W: width, H: 21}, 10.5)
		s.Tint(c.colour).Text(art.Small, row.X+9, row.Y+12.5, text)
		row.X, row.W = row.X+width+5, row.W-width-5
	}
}
