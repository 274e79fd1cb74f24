package inspector

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/ui"
)

func (s *tabPage) habits() {
	const line = 18
	s.heading("What it has learned")
	for _, habit := range s.details.Habits.List {
		lines := art.Body.Wrap(habit.Name, s.space.W-16)
		r, fits := s.take(line*float64(len(lines)) + 12)
		if !fits {
			continue
		}
		r.H -= 4
		s.signedBar(r, habit.Level, math.Abs(habit.Level))
		s.AddRegion(ui.Region{Rect: r, Label: habit.Name})
		for n, text := range lines {
			s.Tint(ui.Text).Text(art.Body, r.X+8, r.Y+13+line*float64(n), text)
		}
	}
	s.paragraph(s.details.Habits.Note)
}
