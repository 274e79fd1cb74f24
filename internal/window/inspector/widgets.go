package inspector

import (
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/population"
)

func (s *tabPage) button(r art.Rect, b ui.Button) {
	s.Tint(ui.Sunken).RoundBox(r, 9)
	s.Button(r, b)
}

// buttons shares a row among some buttons.
func (s *tabPage) buttons(all ...ui.Button) {
	s.grid(len(all), len(all), 38, 6, func(i int, r art.Rect) {
		r.Y, r.H = r.Y+3, 32
		s.button(r, all[i])
	})
}

// guarded makes a button ask for a second press.
func (s *tabPage) guarded(b ui.Button) ui.Button {
	in, label, press := s.in, b.Label, b.Press
	if in.armed == label {
		b.Label, b.On, b.Press = "Really?", true, func() { in.armed = ""; press() }
	} else {
		b.Press = func() { in.armed = label }
	}
	return b
}

func (s *tabPage) caring(care population.Care) func() { return func() { s.in.Run.Care(care) } }

// tile is a sunken box that lights up if it can be pressed.
func (s *tabPage) tile(region ui.Region) {
	paper := ui.Sunken
	if region.Press != nil && s.Hovers(region.Rect) {
		paper = ui.Raised
	}
	s.Tint(paper).RoundBox(region.Rect, 9)
	s.AddRegion(region)
}

// portrait is a figure on a tile, with a name and perhaps a note.
type portrait struct {
	figure     art.Figure
	name, note string
	hint       string
	dim        bool
	press      func()
}

const portraitHeight = 94

func (s *tabPage) portraits(count int, each func(i int) portrait) {
	s.grid(count, 4, portraitHeight, 6, func(i int, r art.Rect) {
		p := each(i)
		r.H -= 6
		s.tile(ui.Region{Rect: r, Label: p.name, Hint: p.hint, Press: p.press})
		x, _ := r.Centre()
		b, face, ink := s.Brush, art.Calm, ui.Text
		if p.dim {
			b, face, ink = b.Tint(art.Hex(0x9a94a8)), art.Dozing, ui.Muted
		}
		p.figure.Draw(b.Move(x+2, r.Y+58).Scale(44), art.Standing.Pose(0), face, false)
		s.Tint(ink).TextCentred(art.Caption, x, r.Y+67, art.Caption.Clip(p.name, r.W-6))
		s.Tint(ui.Muted).TextCentred(art.Small, x, r.Y+79, art.Small.Clip(p.note, r.W-4))
	})
}
