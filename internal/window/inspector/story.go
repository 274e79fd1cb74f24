package inspector

import (
	"fmt"
	"slices"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
)

func (s *tabPage) story() {
	life := s.life
	if s.actor == nil {
		s.take(4)
		s.prose(art.Strong, ui.Text, life.Name+" "+life.Fate+".")
		if life.Egg != nil {
			s.buttons(ui.Button{Label: "Its egg", Hint: "The same genes, to hatch again", On: true, Press: func() { s.in.openEgg(life.Egg) }})
		}
	}
	if last := life.Last; len(last.Drives)+len(last.Deeds) > 0 {
		s.heading("Its last two minutes")
		if len(last.Deeds) > 0 {
			s.prose(art.Small, ui.Text, "Its last deeds: "+strings.Join(last.Deeds, ", ")+".")
			s.take(4)
		}
		s.plots(last.Drives, 36, art.Gold, 0)
	}
	s.heading("Its life, the latest first")
	s.entries(life.Story)
}

func (s *tabPage) log() {
	s.take(8)
	if len(s.snapshot.Garden.Log) == 0 {
		s.paragraph("Nothing has happened yet. Among more than 30 creatures, only the favourites and the selected one are logged.")
	}
	s.entries(s.snapshot.Garden.Log)
}

var entrySigns = map[string]struct {
	icon   *art.Sprite
	colour art.Colour
}{
	view.Born: {art.Icons.Egg, art.Cream}, view.Named: {art.Icons.Pencil, ui.Muted}, view.Grew: {art.Icons.Sun, art.Gold},
	view.Spoke: {art.Icons.Speech, art.Sky}, view.Taught: {art.Icons.Star, art.Gold}, view.Mated: {art.Icons.Heart, art.Rose},
	view.Cared: {art.Icons.Drop, art.Leaf}, view.Ended: {art.Icons.Moon, palePaper},
}

// entries lists part of the log. Each has the same height, so that a long log costs no more than a short one.
func (s *tabPage) entries(log []view.Entry) {
	s.grid(len(log), 1, 42, 0, func(i int, r art.Rect) {
		entry := &log[len(log)-1-i]
		r.H -= 4
		region := ui.Region{Rect: r, Label: entry.Text}
		if other := slices.IndexFunc(entry.About, func(id population.ID) bool { return s.in.GardenOpen || id != s.life.ID }); other >= 0 {
			region.Press = func() { s.in.Show(entry.About[other]) }
		}
		s.tile(region)
		if sign, known := entrySigns[entry.Kind]; known {
			s.Move(r.X+23, r.Y+13).Scale(16).Tint(sign.colour).Stamp(sign.icon)
		}
		s.Tint(ui.Muted).TextCentred(art.Small, r.X+23, r.Y+29, fmt.Sprint("d. ", view.DayOf(entry.Step)))
		s.twoLines(art.Rect{X: r.X + 48, Y: r.Y, W: r.W - 54, H: r.H}, entry.Text, ui.Text)
	})
}

// twoLines centres as much of a text as two lines hold.
func (s *tabPage) twoLines(r art.Rect, text string, ink art.Colour) {
	lines := art.Small.Wrap(text, r.W)
	if len(lines) > 2 {
		lines = []string{lines[0], art.Small.Clip(lines[1]+" "+lines[2], r.W)}
	}
	for n, line := range lines {
		s.Tint(ink).Text(art.Small, r.X, r.Y+r.H/2+15*(float64(n)-float64(len(lines)-1)/2), line)
	}
}
