package inspector

import (
	"math"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

const eggHeight = 112

func (s *tabPage) hatchery() {
	garden := &s.snapshot.Garden
	if len(garden.Nests) > 0 {
		s.headingOver(eggHeight, "On the way")
		s.eggs(garden.Nests, func(egg *view.EggDetails) string {
			if egg.Laid {
				return "in its nest"
			}
			return "not yet laid"
		})
	}
	if len(garden.Kept) > 0 {
		s.headingOver(eggHeight, "Kept")
		s.eggs(garden.Kept, func(egg *view.EggDetails) string { return names.Sex(egg.Sex) })
	}
	s.headingOver(eggHeight, "New eggs")
	s.eggs(garden.Offers, func(egg *view.EggDetails) string { return names.Sex(egg.Sex) })
	s.buttons(ui.Button{Label: "Bring your own", Hint: "An egg's picture, a genome or a creature (I)", Press: s.in.Import})
}

func (s *tabPage) eggs(eggs []*view.EggDetails, note func(*view.EggDetails) string) {
	s.grid(len(eggs), 3, eggHeight, 6, func(i int, r art.Rect) {
		egg := eggs[i]
		r.H -= 6
		s.tile(ui.Region{Rect: r, Label: egg.Label + ", " + note(egg), Press: func() { s.in.openEgg(egg) }})
		x, _ := r.Centre()
		nest, coat := s.Move(x, r.Y+62).Scale(140), art.FigureAt(egg.Looks, egg.Sex, genome.Baby).Coat()
		s.Tint(coat.Fade(.5)).Haze(x, r.Y+40, 44)
		art.Nest(nest)
		if s.Hovers(r) {
			nest = nest.Turn(.12 * math.Sin(12*s.clock))
		}
		art.Egg(nest, coat, art.Instance{})
		s.Tint(ui.Text).TextCentred(art.Caption, x, r.Y+83, art.Caption.Clip(egg.Label, r.W-6))
		s.Tint(ui.Muted).TextCentred(art.Small, x, r.Y+96, note(egg))
	})
}

func (in *Inspector) openEgg(egg *view.EggDetails) {
	in.egg, in.armed = egg, ""
	delete(in.scrolls, "Egg")
}
