package scene

import (
	"math"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// animations is every actor on the land, in the order that they came.
type animations struct {
	list  []*animatedActor
	byID  map[view.ID]*animatedActor
	crowd map[world.Point]int
}

// update gives each actor its place in a new snapshot, which lasts some seconds.
func (c *animations) update(snapshot *view.Snapshot, ponds map[world.Point]bool, seconds float64) {
	opening := c.byID == nil
	if opening {
		c.byID, c.crowd = map[view.ID]*animatedActor{}, map[world.Point]int{}
	}
	clear(c.crowd)
	for _, actor := range snapshot.Actors {
		c.crowd[actor.Square]++
	}
	for _, p := range c.list {
		p.gone = true
	}
	for _, actor := range snapshot.Actors {
		place := standingPlace(actor, c.crowd[actor.Square], ponds[actor.Square])
		if actor.Act == art.Drinking && ponds[actor.Square] {
			actor.Gaze = int(math.Copysign(1, centreOf(actor.Square).X-place.X))
		}
		p := c.byID[actor.ID]
		if p == nil {
			p = newAnimatedActor(actor, place)
			c.byID[actor.ID], c.list = p, append(c.list, p)
		}
		if opening {
			p.opacity = 1
		}
		p.Actor, p.gone = actor, false
		p.moveTo(place, seconds)
	}
}

// standingPlace gives each actor its own part of a square: in front of the
// scenery, on the shore of a pond, and further out in a crowd.
func standingPlace(actor view.Actor, crowd int, pond bool) Point {
	centre := centreOf(actor.Square)
	salt := len(actor.Kind)
	across, down := 2*art.Hash(int(actor.Number), salt, 1)-1, art.Hash(int(actor.Number), salt, 2)
	if pond {
		angle := math.Pi/2 + math.Copysign(.7+1.3*math.Abs(across), across)
		return Point{centre.X + .62*math.Cos(angle), centre.Y + .6*math.Sin(angle)}
	}
	spread := min(.26*math.Sqrt(float64(crowd)), 1) + .14*float64(min(crowd-1, 1))
	return Point{centre.X + spread*across, centre.Y + .12 + spread*down}
}

func (c *animations) advance(seconds, clock float64) {
	c.list = slices.DeleteFunc(c.list, func(p *animatedActor) bool {
		p.advance(seconds, clock)
		faded := p.gone && p.opacity <= 0
		if faded {
			delete(c.byID, p.ID)
		}
		return faded
	})
}
