package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// Where returns the place on the ground at which an actor is drawn.
func (s *Scene) Where(id view.ID) (Point, bool) {
	if p := s.animations.byID[id]; p != nil {
		return p.at, true
	}
	return Point{}, false
}

// Middle returns where the middle of an actor is drawn in the window.
func (s *Scene) Middle(id view.ID) (x, y float64, found bool) {
	p := s.animations.byID[id]
	if p == nil {
		return 0, 0, false
	}
	x, y = s.Camera.ToWindow(p.at)
	return x, y - p.height()/2*s.Camera.Zoom, true
}

// ActorAt returns the wanted actor that is drawn nearest a place in the window,
// if any is within reach. The reach is generous, and more so for one that is
// moving, since the pointer always trails it.
func (s *Scene) ActorAt(x, y float64, wanted func(view.ID) bool) (nearest view.ID) {
	best := 1.0
	for _, p := range s.animations.list {
		if p.gone || p.Held || !wanted(p.ID) {
			continue
		}
		middleX, middleY, _ := s.Middle(p.ID)
		reach := max((.6*p.height()+.1+.5*p.pace)*s.Camera.Zoom, 16)
		if miss := math.Hypot(x-middleX, y-middleY) / reach; miss < best {
			nearest, best = p.ID, miss
		}
	}
	return nearest
}

// FoodAt returns the plant drawn at a place in the window, if it has anything to pick.
func (s *Scene) FoodAt(x, y float64) (view.Site, bool) {
	p := s.sceneryAt(x, y, func(site view.Site) bool { return art.Items[site.Kind] != nil })
	if p == nil || s.snapshot.Amounts[p.site] < .05 {
		return view.Site{}, false
	}
	return s.snapshot.Land.Sites[p.site], true
}

// KindAt names what is drawn at a place in the window, or returns "". A creature that
// is only near the place is named last, since it is more often the pupil than the lesson.
func (s *Scene) KindAt(x, y float64) string {
	nearest := s.ActorAt(x, y, func(id view.ID) bool { return id.Kind != view.Machine })
	if nearest.Kind == view.Creature && s.Covers(nearest, x, y) {
		return view.Creature
	}
	if id := s.ActorAt(x, y, func(id view.ID) bool { return id.Kind != view.Creature && id.Kind != view.Machine }); id.Kind != "" {
		return id.Kind
	}
	if p := s.sceneryAt(x, y, func(view.Site) bool { return true }); p != nil {
		return s.snapshot.Land.Sites[p.site].Kind
	}
	return nearest.Kind
}

// Covers reports whether a place in the window is on an actor's body.
func (s *Scene) Covers(id view.ID, x, y float64) bool {
	middleX, middleY, found := s.Middle(id)
	return found && math.Hypot((x-middleX)/.35, (y-middleY)/.55) < s.animations.byID[id].height()*s.Camera.Zoom
}

func (s *Scene) sceneryAt(x, y float64, wanted func(view.Site) bool) (nearest *placedScenery) {
	best := .48 * s.Camera.Zoom
	for i := range s.scenery {
		p := &s.scenery[i]
		if p.site < 0 || !wanted(s.snapshot.Land.Sites[p.site]) {
			continue
		}
		middleX, middleY := s.Camera.ToWindow(p.at)
		if len(p.kind.Floor) <= 1 && p.kind.Upright != nil {
			middleY -= .3 * s.Camera.Zoom
		}
		if miss := math.Hypot(x-middleX, y-middleY); miss < best {
			nearest, best = p, miss
		}
	}
	return nearest
}
