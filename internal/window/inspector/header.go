package inspector

import (
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/population"
)

// header sets a name, a line and some small buttons beside a portrait, and returns a brush in points at the portrait's feet.
func (s *tabPage) header(name, summary string, paper art.Colour, buttons []ui.Button) art.Brush {
	r, _ := s.take(98)
	s.Tint(paper).RoundBox(art.Rect{X: r.X, Y: r.Y, W: 90, H: 90}, 14)
	s.Tint(art.White.Fade(.5)).Dot(r.X+45, r.Y+45, 36)
	left, width, style := r.X+102, r.W-102, art.Title
	if style.Width(name) > width {
		style = art.Heading
	}
	s.Tint(ui.Text).Text(style, left, r.Y+14, style.Clip(name, width))
	s.Tint(ui.Muted).Text(art.Small, left, r.Y+40, art.Small.Clip(summary, width))
	for i, button := range buttons {
		s.button(art.Rect{X: left + 38*float64(i), Y: r.Y + 58, W: 32, H: 32}, button)
	}
	return s.Move(r.X+47, r.Y+84)
}

var warmPaper, palePaper = art.Hex(0xf9d79a), art.Hex(0xb9b4c9)

func (s *tabPage) creatureHeader() {
	if s.actor == nil {
		all := s.in.Buttons()
		feet := s.header(s.life.Name, s.life.Summary, palePaper, all[len(all)-1:])
		s.life.Figure.Draw(feet.Scale(62), art.Sitting.Pose(0), art.Dozing, false)
		return
	}
	buttons := s.in.Buttons()
	if s.life != nil {
		buttons = slices.Insert(buttons, 0, s.favouriteButton(&s.actor.Member))
	}
	feet := s.header(s.actor.Name, s.details.Summary, warmPaper, buttons).Scale(62 + 22*(1-s.actor.Figure.Growth))
	art.Shadow(feet, .3)
	s.actor.Figure.Draw(feet, art.Standing.Pose(s.clock), s.actor.Face, false)
}

func (s *tabPage) favouriteButton(m *view.Member) ui.Button {
	button, kind := ui.Button{Icon: art.Icons.Star, Colour: ui.Muted.Fade(.6), Hint: "Make a favourite"}, population.Favour
	if m.Favourite {
		button.Colour, button.Hint, kind = art.Gold, "No longer a favourite", population.Unfavour
	}
	button.Press = s.caring(population.Care{Kind: kind, Creature: m.ID})
	return button
}

func (s *tabPage) gardenHeader() {
	r, _ := s.take(42)
	s.Tint(ui.Text).Text(art.Title, r.X, r.Y+15, "Garden")
	s.button(art.Rect{X: r.X + r.W - 32, Y: r.Y, W: 32, H: 32}, ui.Button{Icon: art.Icons.Close, Hint: "Close (Esc)", Press: s.in.ToggleGarden})
}

func (s *tabPage) eggHeader(egg *view.EggDetails) {
	in := s.in
	feet := s.header(egg.Label, fmt.Sprintf("%s · gen. %d · %d genes", names.Sex(egg.Sex), egg.Generation, egg.Genome.Len()), warmPaper, []ui.Button{
		{Icon: art.Icons.Export, Hint: "Export the egg", Press: func() { in.Run.ExportEgg(egg) }},
		{Icon: art.Icons.Close, Hint: "Back (Esc)", Press: func() { in.Back() }},
	})
	chick := art.FigureAt(egg.Looks, egg.Sex, genome.Baby)
	art.Egg(feet.Move(-22, -2).Scale(110), chick.Coat(), art.Instance{})
	chick.Draw(feet.Move(10, 0).Scale(80), art.Standing.Pose(s.clock), art.Happy, false)

	hatch := ui.Button{Label: "Hatch", On: true, Press: func() { in.Hatch(egg) }}
	keep := ui.Button{Label: "Keep", Hint: "Put it in the hatchery for later", Press: func() { in.Run.Keep(egg); in.egg, in.GardenOpen, in.GardenTab = nil, true, 0 }}
	switch {
	case slices.Contains(s.snapshot.Garden.Kept, egg):
		s.buttons(hatch, s.guarded(ui.Button{Label: "Discard", Press: func() { in.Run.Discard(egg); in.Back() }}))
	case egg.Laid:
		keep.Hint = "Take it from its nest to the hatchery"
		s.buttons(keep)
	case egg.Item != 0:
		keep.Label, keep.Hint = "Keep a twin", "The egg itself is still in its mother"
		s.buttons(keep)
	default:
		s.buttons(hatch, keep)
	}
}
