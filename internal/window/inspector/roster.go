package inspector

import (
	"fmt"
	"slices"
	"strings"

	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
)

// living lists some of the creatures, the favourites first.
func (s *tabPage) living(wanted func(*view.Actor) bool) []*view.Actor {
	var favourites, others []*view.Actor
	for i := range s.snapshot.Actors {
		switch a := &s.snapshot.Actors[i]; {
		case a.Kind != view.Creature || !wanted(a):
		case a.Member.Favourite:
			favourites = append(favourites, a)
		default:
			others = append(others, a)
		}
	}
	return append(favourites, others...)
}

func contains(text, sought string) bool {
	return sought == "" || strings.Contains(strings.ToLower(text), strings.ToLower(sought))
}

// finder is a chip that asks for some text to look for, or forgets it.
func (s *tabPage) finder(sought *string, hint string) ui.Chip {
	if *sought != "" {
		return ui.Chip{Text: "“" + *sought + "” ×", On: true, Press: func() { *sought = "" }}
	}
	return ui.Chip{Text: "Find…", Press: func() {
		s.in.Ask(ui.Question{Label: "Find", Hint: hint, Submit: func(text string) error { *sought = text; return nil }})
	}}
}

func (s *tabPage) roster() {
	in := s.in
	s.take(6)
	s.chips([]ui.Chip{s.finder(&in.sought, "part of a name")})
	here := s.living(func(a *view.Actor) bool { return contains(a.Name, in.sought) })
	s.heading(fmt.Sprintf("Living (%d)", len(here)))
	s.grid(len(here), 1, 46, 0, func(i int, r art.Rect) {
		a, m := here[i], &here[i].Member
		if m.ID == population.Nobody {
			s.rosterRow(r, a.Figure, a.Face, a.Name, "hand-built mind", func() { in.Follow(a.ID) })
			return
		}
		s.rosterRow(r, a.Figure, a.Face, a.Name, fmt.Sprintf("%s %s · %.1f days", names.Stage(m.Stage), names.Sex(m.Sex), m.Days), func() { in.Follow(a.ID) })
		s.Tint(art.Ember.Mix(ui.Text, .3)).TextRight(art.Caption, r.X+r.W-42, r.Y+21, m.Warning)
		s.Button(art.Rect{X: r.X + r.W - 37, Y: r.Y + 5, W: 32, H: 32}, s.favouriteButton(m))
	})
	gone := s.snapshot.Garden.Gone
	if in.sought != "" {
		gone = slices.DeleteFunc(slices.Clone(gone), func(k view.Kin) bool { return !contains(k.Name, in.sought) })
	}
	if len(gone) > 0 {
		s.heading(fmt.Sprintf("Remembered (%d)", len(gone)))
	}
	s.grid(len(gone), 1, 46, 0, func(i int, r art.Rect) {
		s.rosterRow(r, gone[i].Figure, art.Dozing, gone[i].Name, gone[i].Fate, func() { in.Show(gone[i].ID); in.ShowStory() })
	})
}

func (s *tabPage) rosterRow(r art.Rect, figure art.Figure, face art.Face, name, note string, press func()) {
	r.H -= 4
	s.tile(ui.Region{Rect: r, Label: name, Press: press})
	figure.DrawHead(s.Move(r.X+24, r.Y+25).Scale(38), face)
	s.Tint(ui.Text).Text(art.Strong, r.X+50, r.Y+13, art.Strong.Clip(name, r.W-140))
	s.Tint(ui.Muted).Text(art.Small, r.X+50, r.Y+30, art.Small.Clip(note, r.W-92))
}
