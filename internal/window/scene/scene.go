// Package scene draws the land and all that lives on it, smoothly, from the
// snapshots that a simulation hands over.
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
	// Marks, if set, gives each creature a colour to stand out by.
	Marks func(*view.Actor) art.Colour

	snapshot   *view.Snapshot
	terrain    *terrain
	scenery    []placedScenery
	ponds      map[world.Point]bool
	animations animations
	sparks     []spark
	sky        sky
	clock      float64 // seconds of animation

	visible []*placedScenery
	lamps   []Point
	queue   []drawItem
}

// drawItem is scenery or an actor waiting to be drawn in order of depth.
type drawItem struct {
	depth   float64
	scenery *placedScenery
	actor   *animatedActor
}

// New opens a scene on its first snapshot.
func New(snapshot *view.Snapshot) *Scene {
	land := snapshot.Land
	s := &Scene{
		Camera:  Camera{Centre: centreOf(world.Point{X: land.Side / 2, Y: land.Side / 2}), Zoom: defaultZoom, wantedZoom: defaultZoom, side: float64(land.Side)},
		terrain: newTerrain(land),
		sky:     sky{light: lightAt(snapshot.Hour())},
	}
	s.Advance(snapshot, 0, 1)
	return s
}

// Advance moves the animation on by some seconds, toward a snapshot of a
// simulation that makes rate steps a second.
func (s *Scene) Advance(snapshot *view.Snapshot, seconds, rate float64) {
	if s.snapshot == nil || snapshot.Land != s.snapshot.Land {
		s.scenery, s.ponds = placeScenery(snapshot.Land)
	}
	if snapshot != s.snapshot {
		s.snapshot = snapshot
		s.animations.update(snapshot, s.ponds, min(max(1/rate, .05), .5))
	}
	s.clock += seconds
	s.animations.advance(seconds, s.clock)
	for _, p := range s.animations.list {
		if p.Held {
			p.at = Point{s.Hand.X, s.Hand.Y + .9*p.height()/art.Foreshortening}
			p.waypoint = p.at
		}
	}
	s.sparks = slices.DeleteFunc(s.sparks, func(k spark) bool { return s.clock > k.born+sparkLife })
	s.sky.advance(snapshot, seconds, rate)
	if seconds > 0 {
		s.Camera.advance(seconds)
	}
}

// Draw paints the scene with a brush in points, of which each is scale pixels.
func (s *Scene) Draw(b art.Brush, scale float64) {
	bright, afar := b, s.Camera.Zoom < detailZoom
	if s.Marks != nil && afar {
		b = b.Tint(MarkedLand)
	}
	lit := b.Tint(s.sky.light)
	s.terrain.draw(lit, &s.Camera, scale)
	s.listVisible()
	for layer := range art.FloorLayers {
		for _, p := range s.visible {
			if layer < len(p.kind.Floor) {
				p.kind.Floor[layer](s.Camera.place(lit, p.at), s.instanceOf(p))
			}
		}
	}
	s.drawLamps(b)
	if s.Marks != nil && !afar {
		s.drawMarks(b)
	}
	s.drawRing(b)
	for _, next := range s.queue {
		if p := next.scenery; p != nil {
			p.kind.Upright(s.Camera.place(b, p.at).Tint(s.lightOn(p.at)).Fade(s.opacity(p)), s.instanceOf(p))
		} else if !s.markedFromAfar(next.actor) {
			// What moves keeps more of its colour after dark, so that it stays easy to find.
			at := next.actor.at
			next.actor.draw(s.Camera.place(b, at).Tint(s.lightOn(at).Mix(art.White, .35)), s.clock)
		}
	}
	s.drawWeather(b)
	if s.Marks != nil && afar {
		s.drawMarks(bright)
	}
	s.drawOverlays(bright)
}

// listVisible lists what the camera sees, from back to front.
func (s *Scene) listVisible() {
	s.visible, s.lamps, s.queue = s.visible[:0], s.lamps[:0], s.queue[:0]
	for i := range s.scenery {
		if p := &s.scenery[i]; s.Camera.sees(p.at) {
			s.visible = append(s.visible, p)
			if p.kind.Lamp && s.sky.night() > 0 {
				s.lamps = append(s.lamps, Point{p.at.X, p.at.Y + .4})
			}
			if p.kind.Upright != nil {
				s.queue = append(s.queue, drawItem{depth: p.at.Y, scenery: p})
			}
		}
	}
	for _, p := range s.animations.list {
		depth := p.at.Y
		if p.Held || p.Kind == "air-predator" {
			depth += float64(s.snapshot.Land.Side)
		} else if p.ID == s.Selected {
			depth += .5 // to the front of its crowd
		}
		if s.Camera.sees(p.at) {
			s.queue = append(s.queue, drawItem{depth: depth, actor: p})
		}
	}
	slices.SortStableFunc(s.queue, func(a, b drawItem) int { return cmp.Compare(a.depth, b.depth) })
}
