package inspector

import (
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

func (s *tabPage) condition() {
	s.take(8)
	s.fact("Doing", s.details.Doing, ui.Text)
	if s.details.Feeling != "" {
		s.fact("Feeling", s.details.Feeling, ui.Text)
		s.mood()
	}
	switch credit := s.details.Credit; {
	case credit.Step > 0 && credit.Petted:
		s.fact(credit.Label(), credit.Deed, art.Rose)
	case credit.Step > 0:
		s.fact(credit.Label(), credit.Deed, art.Gold)
	}

	s.heading("Body")
	s.meters(s.details.Body, func(r view.Reading) art.Colour { return art.Ember.Mix(art.Leaf, art.Ramp(.2, .35, r.Level)) })
	s.traceMeters("Drives", s.details.Drives)
	s.traceMeters("Systems", s.details.Systems)
	if s.details.Feeling != "" {
		s.vocabulary()
	}
}

func (s *tabPage) fact(label, text string, colour art.Colour) {
	r, fits := s.take(24)
	if !fits {
		return
	}
	s.Tint(ui.Muted).Text(art.Small, r.X, r.Y+12, label)
	s.Tint(colour).Text(art.Strong, r.X+80, r.Y+12, art.Strong.Clip(text, r.W-80))
}

func (s *tabPage) mood() {
	r, fits := s.take(24)
	if !fits {
		return
	}
	s.Tint(ui.Muted).Text(art.Small, r.X, r.Y+12, "Mood")
	track := art.Rect{X: r.X + 104, Y: r.Y + 8, W: r.W - 128, H: 8}
	s.Meter(track, 0, ui.Sunken)
	s.actor.Figure.DrawHead(s.Move(track.X-14, r.Y+14).Scale(28), art.Sad)
	s.actor.Figure.DrawHead(s.Move(track.X+track.W+14, r.Y+14).Scale(28), art.Delighted)
	s.Tint(art.Sky.Mix(art.Gold, art.Ramp(-.3, .1, s.details.Mood))).Dot(track.X+track.W/2+(track.W/2-6)*s.details.Mood, r.Y+12, 6)
}

func (s *tabPage) traceMeters(title string, traces []view.Trace) {
	if len(traces) == 0 {
		return
	}
	readings := make([]view.Reading, len(traces))
	for i, trace := range traces {
		readings[i] = trace.Now()
	}
	s.heading(title)
	s.meters(readings, func(r view.Reading) art.Colour { return art.Gold.Mix(art.Ember, art.Ramp(.4, .8, r.Level)) })
}

func (s *tabPage) vocabulary() {
	s.heading("Words")
	if len(s.details.Words) == 0 {
		s.paragraph("None yet. Point at something near it, press Enter and type its name; or carry it to the teaching machine.")
	}
	chips := make([]ui.Chip, len(s.details.Words))
	for i, word := range s.details.Words {
		chips[i] = ui.Chip{Text: word.Text}
		if word.Text != word.Meaning {
			chips[i].Text += " = " + word.Meaning
		}
		if !word.Known {
			chips[i] = ui.Chip{Text: chips[i].Text + "?", Colour: ui.Muted}
		}
	}
	s.chips(chips)
}
