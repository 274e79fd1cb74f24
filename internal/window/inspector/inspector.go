// Package inspector is the side panel. It shows a creature, an egg or the garden, one tab to a file.
//
//   - Which of those is open: inspector.go, with tabs.go and header.go.
//   - Laying a tab out: tab_page.go, widgets.go and scroll.go.
//   - The garden's tabs: hatchery.go, roster.go, story.go, evolution.go, with colouring.go and graphs.go.
//   - A genome, for a creature and an egg alike: genes.go and gene.go.
package inspector

import (
	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
)

// Width is the panel's width, in points.
const Width = 356

// FoldedHeight shows a creature's header and the tabs' names.
const FoldedHeight = 188

// Inspector remembers what is open.
type Inspector struct {
	Run *live.Run
	Actions

	Tab        int  // of a creature
	GardenOpen bool // in place of the creature
	GardenTab  int
	Unfolded   bool // in a narrow window, a creature's tab is shown
	Colouring  Colouring

	egg     *view.EggDetails // in place of either
	genes   geneList
	sought  string // in the roster
	dose    int    // an index into doses
	armed   string // the button whose second press does something that cannot be undone
	subject population.ID
	scrolls map[string]*float64
	need    view.Need
}

// Actions are what the panel asks of the window around it.
type Actions struct {
	Follow  func(view.ID)
	Show    func(population.ID) // living or not
	Ask     func(ui.Question)
	Hatch   func(*view.EggDetails)
	Import  func()
	Buttons func() []ui.Button // shown beside a creature's name
}

// Open reports whether there is anything to show.
func (in *Inspector) Open(snapshot *view.Snapshot) bool {
	return in.GardenOpen || in.egg != nil || snapshot.Details != nil || snapshot.Life != nil
}

// Foldable reports whether a narrow window may show the header alone.
func (in *Inspector) Foldable() bool { return !in.GardenOpen && in.egg == nil && !in.Unfolded }

// ShowCreature puts away whatever covers the creature's page.
func (in *Inspector) ShowCreature() { in.GardenOpen, in.egg = false, nil }

// ToggleGarden opens the garden's page, or closes it.
func (in *Inspector) ToggleGarden() { in.GardenOpen, in.egg = !in.GardenOpen || in.egg != nil, nil }

// Back closes the egg or the garden, and reports whether either was open.
func (in *Inspector) Back() bool {
	wasOpen := in.egg != nil || in.GardenOpen
	in.GardenOpen, in.egg = in.GardenOpen && in.egg != nil, nil
	return wasOpen
}

// Draw shows whatever is open. In a narrow window a creature's page may be folded.
func (in *Inspector) Draw(page *ui.Page, frame art.Rect, narrow bool, snapshot *view.Snapshot, clock float64) {
	s := &tabPage{Page: page, in: in, space: frame.Inset(16), snapshot: snapshot, details: snapshot.Details, life: snapshot.Life, clock: clock}
	if s.details != nil {
		s.actor = snapshot.Find(s.details.ID)
	}
	in.noteSubject(s.life)
	var open tab
	if in.Open(snapshot) {
		page.Card(frame)
		open = s.top(narrow && in.Foldable())
	}
	if open.need != in.need {
		in.need = open.need
		in.Run.Need(open.need)
	}
	if open.fixed {
		open.draw(s)
	} else if open.draw != nil {
		s.scrolled(open.name, open.draw)
	}
}

// noteSubject starts afresh when another creature's page opens.
func (in *Inspector) noteSubject(life *view.Life) {
	if life != nil && life.ID != in.subject {
		in.subject, in.armed = life.ID, ""
		for _, tab := range tabs {
			delete(in.scrolls, tab.name)
		}
	}
}

// top draws the header and the tabs' names, and returns the tab that goes below them, if any.
func (s *tabPage) top(folded bool) tab {
	switch in := s.in; {
	case in.egg != nil:
		s.eggHeader(in.egg)
		return eggTab
	case in.GardenOpen:
		s.gardenHeader()
		return s.gardenStrip()
	}
	s.creatureHeader()
	return s.creatureStrip(folded)
}
