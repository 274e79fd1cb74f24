// Package inspector is the panel that looks inside the selected creature, one tab to a file.
package inspector

import (
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// Width is the panel's width, in points.
const Width = 356

// FoldedHeight shows the header and the tabs' names.
const FoldedHeight = 162

// Inspector remembers which tab is open, and what its buttons do.
type Inspector struct {
	Tab        int
	Buttons    []ui.Button // shown beside the name
	Select     func(view.ID)
	TabPressed func(int)
	Folded     bool // no tab is shown
}

// tabPage is the part of the panel that a tab fills from the top down.
type tabPage struct {
	*ui.Page
	space          art.Rect // what is left
	snapshot       *view.Snapshot
	actor          *view.Actor
	details        *view.CreatureDetails
	selectCreature func(view.ID)
}

var tabs = []struct {
	name string
	draw func(*tabPage)
}{
	{"Life", (*tabPage).life}, {"Why", (*tabPage).why}, {"Brain", (*tabPage).brain}, {"Chem", (*tabPage).chemistry},
	{"Senses", (*tabPage).senses}, {"Map", (*tabPage).memoryMap}, {"Family", (*tabPage).family}, {"Habits", (*tabPage).habits},
}

// Tabs is the number of tabs.
func Tabs() int { return len(tabs) }

// Draw shows the watched creature of a snapshot, which must have one.
func (in *Inspector) Draw(page *ui.Page, frame art.Rect, snapshot *view.Snapshot, clock float64) {
	page.Card(frame)
	s := &tabPage{page, frame.Inset(16), snapshot, snapshot.Find(snapshot.Details.ID), snapshot.Details, in.Select}
	s.header(in.Buttons, clock)
	in.tabStrip(s)
	if !in.Folded {
		tabs[in.Tab].draw(s)
	}
}

func (s *tabPage) header(buttons []ui.Button, clock float64) {
	r, _ := s.take(104)
	portrait := art.Rect{X: r.X, Y: r.Y, W: 92, H: 92}
	s.Tint(art.Hex(0xf9d79a)).RoundBox(portrait, 14)
	s.Tint(art.Hex(0xfff3d2)).Dot(r.X+46, r.Y+46, 36)
	feet := s.Move(r.X+48, r.Y+86).Scale(62 + 22*(1-s.actor.Figure.Growth))
	art.Shadow(feet, .3)
	s.actor.Figure.Draw(feet, art.Standing.Pose(clock), s.actor.Face, false)

	left := r.X + 106
	s.Tint(ui.Text).Text(art.Title, left, r.Y+14, art.Title.Clip(s.actor.Name, r.W-106))
	s.Tint(ui.Muted).Text(art.Small, left, r.Y+41, art.Small.Clip(s.details.Summary, r.W-106))
	for i, button := range buttons {
		box := art.Rect{X: left + 40*float64(i), Y: r.Y + 60, W: 34, H: 32}
		s.Tint(ui.Sunken).RoundBox(box, 9)
		s.Button(box, button)
	}
}

func (in *Inspector) tabStrip(s *tabPage) {
	r, _ := s.take(34)
	spare := r.W
	for _, tab := range tabs {
		spare -= art.Small.Width(tab.name)
	}
	s.Tint(ui.Raised).Box(art.Rect{X: r.X, Y: r.Y + 31, W: r.W, H: 1})
	for i, tab := range tabs {
		r.W = art.Small.Width(tab.name) + spare/float64(len(tabs))
		ink := ui.Muted
		if i == in.Tab && !in.Folded {
			ink = art.Gold
			s.Tint(ink).RoundBox(art.Rect{X: r.X + 3, Y: r.Y + 29, W: r.W - 6, H: 3}, 1.5)
		} else if s.Hovers(r) {
			ink = ui.Text
		}
		s.Tint(ink).TextCentred(art.Small, r.X+r.W/2, r.Y+15, tab.name)
		s.AddRegion(ui.Region{Rect: r, Press: func() { in.TabPressed(i) }})
		r.X += r.W
	}
}
