package inspector

import (
	"slices"
	"unicode"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

type tab struct {
	name  string
	key   rune
	draw  func(*tabPage)
	need  view.Need
	fixed bool // it fits itself to the room, and does not scroll
	shown audience
}

// audience is who has a tab.
type audience uint8

const (
	living     audience = iota // any mind
	bred                       // with a genome, and alive
	remembered                 // with a genome, alive or not
)

const tabsInRow = 6

var tabs = []tab{
	{name: "Life", key: '1', draw: (*tabPage).condition},
	{name: "Why", key: '2', draw: (*tabPage).why, fixed: true},
	{name: "Brain", key: '3', draw: (*tabPage).brain, fixed: true},
	chemTab: {name: "Chem", key: '4', draw: (*tabPage).chemistry},
	{name: "Senses", key: '5', draw: (*tabPage).senses, fixed: true},
	{name: "Map", key: '6', draw: (*tabPage).memoryMap, fixed: true},
	{name: "Family", key: '7', draw: (*tabPage).family, need: view.NeedFamily, shown: remembered},
	{name: "Habits", key: '8', draw: (*tabPage).habits},
	storyTab: {name: "Story", key: 's', draw: (*tabPage).story, shown: remembered},
	{name: "Care", key: 'c', draw: (*tabPage).care, shown: bred},
	{name: "Genes", key: 'd', draw: (*tabPage).ownGenes, need: view.NeedGenes, shown: remembered},
}

// The tabs that others lead to.
const chemTab, storyTab = 3, 8

var gardenTabs = []tab{
	{name: "Hatchery", draw: (*tabPage).hatchery, need: view.NeedEggs},
	{name: "Roster", draw: (*tabPage).roster},
	{name: "Log", draw: (*tabPage).log},
	{name: "Evolution", draw: (*tabPage).evolution, need: view.NeedSpecies},
}

var eggTab = tab{name: "Egg", draw: func(s *tabPage) { s.genes(s.in.egg) }}

// Tabs is the number of a creature's tabs.
func Tabs() int { return len(tabs) }

// PressKey opens the creature's tab that has a letter, and reports whether one has.
func (in *Inspector) PressKey(letter rune) bool {
	found := slices.IndexFunc(tabs, func(t tab) bool { return t.key == unicode.ToLower(letter) })
	if found >= 0 {
		in.pressTab(found)
	}
	return found >= 0
}

// ShowStory opens the tab that outlasts a creature.
func (in *Inspector) ShowStory() { in.Tab, in.Unfolded = storyTab, true }

// pressTab opens a tab. A second press folds a narrow window's sheet away.
func (in *Inspector) pressTab(tab int) {
	in.Unfolded, in.Tab, in.armed = !in.Unfolded || tab != in.Tab, tab, ""
	in.ShowCreature()
}

func (s *tabPage) has(t tab) bool {
	return (s.details != nil || t.shown == remembered) && (s.life != nil || t.shown == living)
}

func (s *tabPage) creatureStrip(folded bool) tab {
	open := s.in.Tab
	switch {
	case s.has(tabs[open]):
	case s.details == nil:
		open = storyTab
	default:
		open = 0
	}
	var shown []int
	for i, t := range tabs {
		if s.has(t) {
			shown = append(shown, i)
		}
	}
	for row := range slices.Chunk(shown, tabsInRow) {
		s.grid(len(row), len(row), 29, 3, func(n int, r art.Rect) {
			i := row[n]
			s.tabButton(r, ui.Button{Label: tabs[i].name, On: i == open && !folded, Hint: "Key: " + string(unicode.ToUpper(tabs[i].key)), Press: func() { s.in.pressTab(i) }})
		})
	}
	if folded {
		return tab{}
	}
	return tabs[open]
}

func (s *tabPage) gardenStrip() tab {
	s.grid(len(gardenTabs), len(gardenTabs), 31, 3, func(i int, r art.Rect) {
		s.tabButton(r, ui.Button{Label: gardenTabs[i].name, On: i == s.in.GardenTab, Press: func() { s.in.GardenTab = i }})
	})
	return gardenTabs[s.in.GardenTab]
}

func (s *tabPage) tabButton(r art.Rect, b ui.Button) {
	paper, ink := ui.Sunken, ui.Muted
	if b.On {
		paper, ink = art.Gold, art.Ink
	} else if s.Hovers(r) {
		paper, ink = ui.Raised, ui.Text
	}
	r.H -= 3
	s.Tint(paper).RoundBox(r, 8)
	s.Tint(ink).TextCentred(art.Caption, r.X+r.W/2, r.Y+r.H/2, b.Label)
	s.AddRegion(ui.Region{Rect: r, Label: b.Label, Hint: b.Hint, Press: b.Press})
}
