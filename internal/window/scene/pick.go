package scene

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/view"
)

// Where returns the place on the ground at which an actor is drawn.
func (s *Scene) Where(id view.ID) (Point, bool) {
	if p := s.cast.byID[id]; p != nil {
		return p.at, true
	}
	return Point{}, false
}

// Middle returns where the middle of an actor is drawn in the window.
func (s *Scene) Middle(id view.ID) (x, y float64, found bool) {
	p := s.cast.byID[id]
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
	for _, p := range s.cast.players {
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
	for _, p := range s.visible {
		if p.site < 0 || p.site >= len(s.moment.Amounts) || s.moment.Amounts[p.site] < .05 {
			continue
		}
		site := s.moment.Land.Sites[p.site]
		footX, footY := s.Camera.ToWindow(p.at)
		if art.Things[site.Kind] != nil && math.Hypot(x-footX, y-footY+.35*s.Camera.Zoom) < .36*s.Camera.Zoom {
			return site, true
		}
	}
	return view.Site{}, false
}
