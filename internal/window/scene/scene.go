// Package scene draws the land and all that lives on it, smoothly, from the
// moments that a simulation hands over.
package scene

import (
	"cmp"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// Scene is the savannah as one window shows it.
type Scene struct {
	Camera Camera
	// Selected wears a ring and its name; Hovered wears its name.
	Selected, Hovered view.ID
	// Hand is where the hand is, and what it holds is drawn.
	Hand Point

	moment  *view.Moment
	terrain *terrain
	props   []prop
	ponds   map[world.Point]bool
	cast    cast
	sparks  []spark
	sky     sky
	clock   float64 // seconds of animation

	visible []*prop
	lamps   []Point
	queue   []standing
}

// standing is a prop or a player waiting to be drawn in order of depth.
type standing struct {
	depth  float64
	prop   *prop
	player *player
}

// New opens a scene on its first moment.
func New(moment *view.Moment) *Scene {
	land := moment.Land
	s := &Scene{
		Camera:  Camera{Centre: centreOf(world.Point{X: land.Side / 2, Y: land.Side / 2}), Zoom: usualZoom, wantedZoom: usualZoom, side: float64(land.Side)},
		terrain: newTerrain(land),
		sky:     sky{light: lightAt(moment.Hour())},
	}
	s.Advance(moment, 0, 1)
	return s
}

// Advance moves the animation on by some seconds, toward a moment of a
// simulation that makes rate steps a second.
func (s *Scene) Advance(moment *view.Moment, seconds, rate float64) {
	if s.moment == nil || moment.Land != s.moment.Land {
		s.props, s.ponds = furnish(moment.Land)
	}
	if moment != s.moment {
		s.moment = moment
		s.cast.follow(moment, s.ponds, min(max(1/rate, .05), .5))
	}
	s.clock += seconds
	s.cast.advance(seconds, s.clock)
	for _, p := range s.cast.players {
		if p.Held {
			p.at = Point{s.Hand.X, s.Hand.Y + .9*p.height()/art.Foreshortening}
			p.lead = p.at
		}
	}
	s.sparks = slices.DeleteFunc(s.sparks, func(k spark) bool { return s.clock > k.born+sparkLife })
	s.sky.advance(moment, seconds, rate)
	if seconds > 0 {
		s.Camera.advance(seconds)
	}
}

// Draw paints the scene with a brush in points, of which each is scale pixels.
func (s *Scene) Draw(b art.Brush, scale float64) {
	lit := b.Tint(s.sky.light)
	s.terrain.draw(lit, &s.Camera, scale)
	s.gather()
	for layer := range art.FloorLayers {
		for _, p := range s.visible {
			if layer < len(p.scenery.Floor) {
				p.scenery.Floor[layer](s.Camera.place(lit, p.at), s.spot(p))
			}
		}
	}
	s.drawLamps(b)
	s.drawRing(b)
	for _, next := range s.queue {
		if p := next.prop; p != nil {
			p.scenery.Upright(s.Camera.place(b, p.at).Tint(s.lightOn(p.at)).Fade(s.opacity(p)), s.spot(p))
		} else {
			// What moves keeps more of its colour after dark, so that it stays easy to find.
			at := next.player.at
			next.player.draw(s.Camera.place(b, at).Tint(s.lightOn(at).Mix(art.White, .35)), s.clock)
		}
	}
	s.drawWeather(b)
	s.drawSigns(b)
}

// gather lists what the camera sees, from back to front.
func (s *Scene) gather() {
	s.visible, s.lamps, s.queue = s.visible[:0], s.lamps[:0], s.queue[:0]
	for i := range s.props {
		if p := &s.props[i]; s.Camera.sees(p.at) {
			s.visible = append(s.visible, p)
			if p.scenery.Lamp && s.sky.night() > 0 {
				s.lamps = append(s.lamps, Point{p.at.X, p.at.Y + .4})
			}
			if p.scenery.Upright != nil {
				s.queue = append(s.queue, standing{depth: p.at.Y, prop: p})
			}
		}
	}
	for _, p := range s.cast.players {
		depth := p.at.Y
		if p.Held || p.Kind == "air-predator" {
			depth += float64(s.moment.Land.Side)
		} else if p.ID == s.Selected {
			depth += .5 // to the front of its crowd
		}
		if s.Camera.sees(p.at) {
			s.queue = append(s.queue, standing{depth: depth, player: p})
		}
	}
	slices.SortStableFunc(s.queue, func(a, b standing) int { return cmp.Compare(a.depth, b.depth) })
}
