package inspector

import (
	"fmt"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/ui"
)

func (s *tabPage) habits() {
	const line, noteRoom = 18, 44
	habits := s.details.Habits
	s.heading("What it has learned")
	for i, habit := range habits.List {
		lines := art.Body.Wrap(habit.Name, s.space.W-16)
		height := line*float64(len(lines)) + 12
		if s.space.H < height+noteRoom {
			s.paragraph(fmt.Sprintf("%d fainter ones do not fit.", len(habits.List)-i))
			return
		}
		r, _ := s.take(height)
		r.H -= 4
		s.signedBar(r, habit.Level, math.Abs(habit.Level))
		for n, text := range lines {
			s.Tint(ui.Text).Text(art.Body, r.X+8, r.Y+13+line*float64(n), art.Body.Clip(text, r.W-16))
		}
	}
	s.paragraph(habits.Note)
}
