package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
)

func (s *tabPage) evolution() {
	c, garden := &s.in.Colouring, &s.snapshot.Garden
	c.update(s.snapshot)
	chips := []ui.Chip{
		{Text: "nothing", On: !c.bySpecies && c.trait == nil, Press: func() { c.choose(false, nil) }},
		{Text: "species", On: c.bySpecies, Press: func() { c.choose(true, nil) }},
	}
	for i := range traits {
		if t := &traits[i]; !t.body || garden.BuildsBodies {
			chips = append(chips, ui.Chip{Text: t.name, On: c.trait == t, Press: func() { c.choose(false, t) }})
		}
	}
	s.heading("Colour by")
	s.chips(chips)
	if c.trait != nil && c.least <= c.most {
		s.traitKey(c)
	}
	if len(garden.Censuses) < 2 {
		s.paragraph("Graphs appear after the second day.")
	} else {
		if c.trait != nil {
			s.traitGraph(c, garden.Censuses)
		}
		s.speciesGraph(c, garden.Censuses)
	}
	s.heading(fmt.Sprintf("Living species (%d)", len(c.living)))
	s.grid(len(c.living), 1, 32, 0, func(i int, r art.Rect) { s.speciesRow(r, c, c.ranked[i]) })
	s.buttons(ui.Button{Label: "Open the report", Hint: "Family trees, mutations and more, as a page", Press: s.in.Run.Report})
}

func (s *tabPage) traitKey(c *Colouring) {
	s.grid(1, 1, 26, 0, func(_ int, r art.Rect) {
		const dots, margin = 11, 56
		for i := range dots {
			s.Tint(shade(float64(i)/(dots-1))).Dot(r.X+margin+(r.W-2*margin)*float64(i)/(dots-1), r.Y+15, 6)
		}
		s.Tint(ui.Text).TextRight(art.Small, r.X+margin-12, r.Y+15, strconv.Itoa(int(c.least)))
		s.Tint(ui.Text).Text(art.Small, r.X+r.W-margin+12, r.Y+15, strconv.Itoa(int(c.most)))
	})
}

func (s *tabPage) speciesRow(r art.Rect, c *Colouring, id population.SpeciesID) {
	garden := &s.snapshot.Garden
	name, note := garden.Species[id], strconv.Itoa(c.living[id])
	if last := len(garden.Censuses) - 1; last >= 0 && garden.BuildsBodies {
		counts := garden.Censuses[last].Species
		if i := slices.IndexFunc(counts, func(h population.Headcount) bool { return h.Species == id }); i >= 0 {
			note = mainFood(counts[i].Diet()) + " · " + note
		}
	}
	r.H -= 3
	s.tile(ui.Region{Rect: r, Label: name, Hint: "Go to one of them; press again for the next", Press: func() { s.visit(id) }})
	s.Tint(c.ofSpecies(id)).Dot(r.X+16, r.Y+14.5, 7)
	s.Tint(ui.Text).Text(art.Strong, r.X+32, r.Y+14.5, art.Strong.Clip(name, r.W-52-art.Small.Width(note)))
	s.Tint(ui.Muted).TextRight(art.Small, r.X+r.W-10, r.Y+14.5, note)
}

func mainFood(diet population.Diet) string {
	food := slices.MaxFunc([]view.Reading{{Name: "cereal", Level: diet.Cereal}, {Name: "fruit", Level: diet.Fruit}, {Name: "meat", Level: diet.Meat()}},
		func(a, b view.Reading) int { return cmp.Compare(a.Level, b.Level) })
	return fmt.Sprintf("%.0f%% %s", 100*food.Level, food.Name)
}

// visit follows the next member of a species, and leaves this tab open.
func (s *tabPage) visit(id population.SpeciesID) {
	members := s.living(func(a *view.Actor) bool { return a.Member.ID != population.Nobody && a.Member.Species == id })
	if len(members) > 0 {
		s.in.Follow(members[(slices.Index(members, s.actor)+1)%len(members)].ID)
		s.in.GardenOpen = true
	}
}
