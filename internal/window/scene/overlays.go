package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// detailZoom is the zoom below which bubbles and small signs would be only clutter.
const detailZoom = 34

// spark is a heart or a star that flies from a creature that the hand has touched.
type spark struct {
	touch Touch
	from  *animatedActor
	angle float64
	born  float64
}

const sparkLife = .9

// Touched shows at once that the hand has landed on a creature; how the creature feels about it comes from its chemistry.
func (s *Scene) Touched(id view.ID, touch Touch) {
	p := s.animations.byID[id]
	if p == nil {
		return
	}
	p.touch, p.touchEnds = touch, s.clock+.55
	for i := range 4 {
		angle := .6*(float64(i)-1.5) + .3*art.Hash(i, int(s.clock*50), 0)
		s.sparks = append(s.sparks, spark{touch, p, angle, s.clock})
	}
}

// InEarshot reports whether a creature is the selected one, or is in view and close enough for its speech to be shown.
func (s *Scene) InEarshot(id view.ID) bool {
	p := s.animations.byID[id]
	return p != nil && (id == s.Selected || s.Camera.Zoom >= detailZoom && s.Camera.sees(p.at))
}

// drawRing marks the ground under the selected creature.
func (s *Scene) drawRing(b art.Brush) {
	if p := s.animations.byID[s.Selected]; p != nil && !p.Held {
		radius := max(.46*p.height(), 12/s.Camera.Zoom) * (1 + .04*math.Sin(4*s.clock))
		ring := s.Camera.place(b, p.at).Stretch(1, .5)
		ring.Fade(.3).Dot(0, 0, radius)
		ring.Ring(0, 0, radius)
	}
}

// drawOverlays adds all that floats over the scene and is never darkened.
func (s *Scene) drawOverlays(b art.Brush) {
	for _, next := range s.queue {
		if p := next.actor; p != nil && !p.gone && (s.Camera.Zoom >= detailZoom || p.ID == s.Selected) {
			s.drawMood(b, p)
			s.drawSpeech(b, p)
		}
	}
	for _, id := range []view.ID{s.Hovered, s.Selected} {
		if p := s.animations.byID[id]; p != nil && p.Name != "" {
			x, y := s.Camera.ToWindow(p.at)
			y += .16*s.Camera.Zoom + 10
			width := art.Caption.Width(p.Name) + 16
			paper, ink := art.Ink.Fade(.8), art.Cream
			if id == s.Selected {
				paper, ink = art.Hex(0xfffdf7), art.Ink
			}
			b.Tint(paper).RoundBox(art.Rect{X: x - width/2, Y: y - 9, W: width, H: 18}, 9)
			b.Tint(ink).TextCentred(art.Caption, x, y, p.Name)
		}
	}
	for _, k := range s.sparks {
		age := (s.clock - k.born) / sparkLife
		icon, colour := art.Icons.Heart, art.Rose
		if k.touch == Slap {
			icon, colour = art.Icons.Star, art.Gold
		}
		s.Camera.place(b, k.from.at).Move(0, -.8*k.from.height()).Turn(k.angle).Move(0, -.3-.6*math.Sqrt(age)).Scale(.24).Tint(colour.Fade(art.Ramp(1, .6, age))).Stamp(icon)
	}
}

// drawMood floats a small sign by the head of a creature whose face alone would be too small to read.
func (s *Scene) drawMood(b art.Brush, p *animatedActor) {
	var icon *art.Sprite
	var colour art.Colour
	switch {
	case p.Kind != view.Creature:
		return
	case p.Act == art.Sleeping:
		icon, colour = art.Icons.Snore, art.Hex(0xdfe8ff)
	case p.Face == art.Afraid:
		icon, colour = art.Icons.Alarm, art.Ember
	case p.Face == art.Loving:
		icon, colour = art.Icons.Heart, art.Rose
	case p.Act == art.Playing:
		icon, colour = art.Icons.Note, art.Gold
	case p.Act == art.Drinking:
		icon, colour = art.Icons.Drop, art.Sky
	default:
		return
	}
	_, rise := math.Modf(.6 * p.ownTime(s.clock))
	s.Camera.place(b, p.at).Move(p.turn*(.3+.08*rise), -p.height()*(.8+.3*rise)).Scale(.19).
		Tint(colour.Fade(art.Ramp(0, .15, rise) * art.Ramp(1, .7, rise))).Stamp(icon)
}

func (s *Scene) drawSpeech(b art.Brush, p *animatedActor) {
	if left := p.speechEnd - s.clock; left > 0 {
		x, y := s.Camera.ToWindow(p.at)
		Bubble(b.Fade(art.Ramp(0, .25, left)), x, y-(p.height()+.16)*s.Camera.Zoom, p.speech, art.Hex(0xfffdf7))
	}
}

// Bubble draws speech whose tail points down at a place in the window.
func Bubble(b art.Brush, x, y float64, text string, paper art.Colour) {
	width := art.Strong.Width(text) + 20
	box := art.Rect{X: x - width/2, Y: y - 33, W: width, H: 26}
	tail := b.Move(x, y-6).Turn(math.Pi / 2).Scale(16)
	b.Tint(art.Ink.Fade(.75)).RoundBox(box.Inset(-1.5), 13.5)
	tail.Move(.08, 0).Scale(1.15).Tint(art.Ink.Fade(.75)).Stamp(art.Icons.Play)
	tail.Tint(paper).Stamp(art.Icons.Play)
	b.Tint(paper).RoundBox(box, 12)
	b.Tint(art.Ink).TextCentred(art.Strong, x, y-20.5, text)
}
