package inspector

import (
	"savannah/internal/art"
	"savannah/internal/window/ui"
)

// notchPoints is how far a notch of the wheel scrolls.
const notchPoints = 56

// scrolled draws a tab that may be longer than its room. Nothing can be cut short, so it moves by whole strips.
func (s *tabPage) scrolled(name string, draw func(*tabPage)) {
	if s.in.scrolls == nil {
		s.in.scrolls = map[string]*float64{}
	}
	if s.in.scrolls[name] == nil {
		s.in.scrolls[name] = new(float64)
	}
	offset, room := s.in.scrolls[name], s.space
	s.length, s.offset, s.room = 0, offset, room.H
	draw(s)
	most := max(s.length-room.H, 0)
	scrollTo := func(to float64) { *offset = min(max(to, 0), most) }
	scrollTo(*offset)
	if most == 0 {
		return
	}
	s.OnScroll(room.Inset(-16), func(notches float64) { scrollTo(*offset - notches*notchPoints) })
	track := art.Rect{X: room.X + room.W + 5, Y: room.Y + 6, W: 6, H: room.H - 6}
	thumb := track
	thumb.H = max(track.H*room.H/s.length, 32)
	thumb.Y += (track.H - thumb.H) * *offset / most
	s.Tint(ui.Sunken).RoundBox(track, 3)
	s.Tint(ui.Muted).RoundBox(thumb, 3)
	s.AddRegion(ui.Region{Rect: art.Rect{X: track.X - 7, Y: track.Y, W: 26, H: track.H}, Drag: func(_, y float64) {
		scrollTo(most * (y - track.Y - thumb.H/2) / (track.H - thumb.H))
	}})
}
