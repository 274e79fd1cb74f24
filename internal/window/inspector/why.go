package inspector

import (
	"fmt"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

func (s *tabPage) why() {
	maxWeight := math.SmallestNonzeroFloat64
	for _, choice := range s.details.Choices {
		for _, reason := range choice.Reasons {
			maxWeight = max(maxWeight, math.Abs(reason.Level))
		}
	}
	// Each choice keeps its place however many reasons it has, so that the page holds still.
	rows := min(int((s.space.H-190)/2/reasonHeight), 8)
	for i, choice := range s.details.Choices {
		s.heading([]string{"It chose", "The runner-up"}[i])
		r, _ := s.take(30)
		s.Tint([]art.Colour{art.Gold, ui.Text}[i]).Text(art.Heading, r.X, r.Y+12, art.Heading.Clip(choice.Action, r.W-80))
		s.Tint(ui.Muted).TextRight(art.Small, r.X+r.W, r.Y+13, fmt.Sprintf("score %.3g", choice.Score))
		s.grid(rows, 1, reasonHeight, 0, func(i int, r art.Rect) {
			if i < len(choice.Reasons) {
				s.reason(r, choice.Reasons[i], maxWeight)
			}
		})
	}
	s.take(8)
	if len(s.details.Choices) == 0 {
		s.paragraph("It has made no choice that it can give reasons for.")
	} else if s.details.Upset != "" {
		s.paragraph(s.details.Upset)
	} else {
		s.paragraph("Green spoke for the action and red against it. Pause, and make single steps, to read each choice.")
	}
}

const reasonHeight = 23

// signedBar fills a share of a box, green for what counts for something and red against, and returns the colour.
func (s *tabPage) signedBar(r art.Rect, sign, share float64) art.Colour {
	colour := art.Leaf
	if sign < 0 {
		colour = art.Ember
	}
	s.Tint(ui.Sunken).RoundBox(r, 5)
	r.W *= share
	s.Tint(colour.Fade(.34)).RoundBox(r, 5)
	return colour
}

func (s *tabPage) reason(r art.Rect, reason view.Reading, maxWeight float64) {
	r.H -= 3
	colour := s.signedBar(r, reason.Level, math.Abs(reason.Level)/maxWeight)
	s.Tint(ui.Text).Text(art.Small, r.X+8, r.Y+10, art.Small.Clip(reason.Name, r.W-56))
	s.Tint(colour).TextRight(art.Small, r.X+r.W-8, r.Y+10, fmt.Sprintf("%+.3g", reason.Level))
}
