package scene

import (
	"savannah/internal/art"
	"savannah/internal/window/view"
)

// MarkedLand dims a map, so that the marks on it stand out.
var MarkedLand = art.Hex(0x77726e)

// markedFromAfar reports whether an actor is drawn as a dot of its colour, being too small to show it otherwise.
func (s *Scene) markedFromAfar(p *animatedActor) bool {
	return s.Marks != nil && p.Kind == view.Creature && s.Camera.Zoom < detailZoom
}

// drawMarks puts each creature's colour on the ground under it or, from afar, in its place. Night does not dim it.
func (s *Scene) drawMarks(b art.Brush) {
	for _, next := range s.queue {
		p := next.actor
		if p == nil || p.Kind != view.Creature || p.gone {
			continue
		}
		x, y := s.Camera.ToWindow(p.at)
		mark, radius := b.Move(x, y), max(.3*s.Camera.Zoom, 4)
		if !s.markedFromAfar(p) {
			mark, radius = mark.Stretch(1, .5), .4*s.Camera.Zoom
		}
		mark.Tint(art.Ink).Dot(0, 0, radius+1.3)
		mark.Tint(s.Marks(&p.Actor)).Dot(0, 0, radius)
	}
}
