package inspector

import (
	"fmt"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

func (s *tabPage) family() {
	family := s.details.Family
	s.relatives("Parents", family.Parents, "It came from outside, or was one of the founders.")
	s.relatives("Children", family.Children, "None living.")
	s.relatives("Brothers and sisters", family.Siblings, "None living.")
}

func (s *tabPage) relatives(title string, kin []view.Relative, otherwise string) {
	const shown = 8
	if len(kin) > shown {
		title = fmt.Sprintf("%s (%d of %d)", title, shown, len(kin))
	}
	s.heading(title)
	if len(kin) == 0 {
		s.paragraph(otherwise)
	}
	s.grid(min(len(kin), shown), 4, 92, 6, func(i int, r art.Rect) {
		r.H -= 6
		s.relative(r, kin[i])
	})
}

func (s *tabPage) relative(r art.Rect, kin view.Relative) {
	actor, back, ink := s.snapshot.Find(kin.ID), ui.Sunken, ui.Muted
	if actor != nil && s.Hovers(r) {
		back = ui.Raised
	}
	s.Tint(back).RoundBox(r, 10)
	x, _ := r.Centre()
	if actor == nil {
		s.Move(x, r.Y+36).Scale(22).Tint(ui.Raised).Stamp(art.Icons.Star)
		s.AddRegion(ui.Region{Rect: r, Hint: kin.Name + " has died"})
	} else {
		ink = ui.Text
		actor.Figure.Draw(s.Move(x+2, r.Y+66).Scale(50), art.Standing.Pose(0), actor.Face, false)
		s.AddRegion(ui.Region{Rect: r, Hint: "Go to " + kin.Name, Press: func() { s.selectCreature(kin.ID) }})
	}
	s.Tint(ink).TextCentred(art.Small, x, r.Y+76, art.Small.Clip(kin.Name, r.W-6))
}
