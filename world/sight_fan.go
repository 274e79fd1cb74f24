package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// RayReach is how many squares a standard body sees along a ray, and the most that any does.
const RayReach = len(rayNearness)

// Rays lie 15 degrees apart, so seven of them span a right angle.
const (
	raysPerEighth = 3
	rayAngles     = Directions * raysPerEighth
	raySpan       = 2*RayReach + 1
)

// rayNearness is the nearness of a square along a ray, by the moves to it.
var rayNearness = [...]uint8{Adjacent, TwoOff, 148, 126, 105, ThreeOff}

// fan is vision along rays that obstacles stop, with no errors. It lists the
// squares along each ray, clockwise from north.
type fan [rayAngles][]sightline

func newFan(g *grid, reach int) *fan {
	rays := new(fan)
	// Each ray of the first quarter in thousandths, scaled so that its longer side is one square.
	quarter := [rayAngles / 4]Point{{X: 0, Y: -1000}, {X: 268, Y: -1000}, {X: 577, Y: -1000}, {X: 1000, Y: -1000}, {X: 1000, Y: -577}, {X: 1000, Y: -268}}
	for angle := range rays {
		way := quarter[angle%len(quarter)]
		for range angle / len(quarter) {
			way = Point{X: -way.Y, Y: way.X}
		}
		for moves := 1; moves <= reach; moves++ {
			along := func(x int) int { return fixed.Sign(x) * ((fixed.Abs(x)*moves + 500) / 1000) }
			if p := (Point{X: along(way.X), Y: along(way.Y)}); p.LengthSquared() <= reach*(reach+1) {
				rays[angle] = append(rays[angle], sightline{
					target: g.Offset(p), direction: space.Bearing(p.X, p.Y), moves: uint8(moves), nearness: rayNearness[moves-1],
					place: uint8((p.Y+RayReach)*raySpan + p.X + RayReach),
				})
			}
		}
	}
	return rays
}

// look points the fan the way that the body last moved
// or is looking; looking around sweeps it in a circle, and a sleeper has none.
func (f *fan) look(w *World, b *body) {
	from, view := w.grid.Cell(b.At), &b.view
	view.ground(w.grid.landforms[from], &ownSquare)
	for d := range Direction(Directions) {
		line := &f[int(d)*raysPerEighth][0]
		if w.barred(b.At, d) {
			view.show(Edge, 255, line)
		}
		view.things(w, from+line.target, w.grid.Marks[from+line.target], line)
	}
	facing, rays := b.Heading, Rays
	switch kind, d, _ := b.Action.Split(); kind {
	case Look:
		facing = d
	case LookAround:
		rays = rayAngles
	case Sleep:
		rays = 0
	}
	var seen [raySpan * raySpan]bool
	for i := range rays {
		stopped := view.follow(w, from, f[(int(facing)*raysPerEighth-Rays/2+i+rayAngles)%rayAngles], &seen)
		if i < Rays {
			b.Senses.Levels[Ray+Sense(i)] = stopped
		}
	}
}

// follow reports all that lies along a ray, and returns the nearness of what stops it.
func (view *sighting) follow(w *World, from space.Cell, ray []sightline, seen *[raySpan * raySpan]bool) uint8 {
	for i := range ray {
		line := &ray[i]
		at := from + line.target
		square := &w.grid.squares[at]
		if terrains[square.Terrain].obstacle {
			view.show(Edge, 255, line)
			return line.nearness
		}
		if seen[line.place] {
			continue
		}
		seen[line.place] = true
		view.ground(w.grid.landforms[at], line)
		if square.Terrain != Grass {
			view.terrain(square, w.grid.colours[at], w.value(square), 255, line)
		}
		if present := w.grid.Marks[at] &^ markTerrain; present != 0 && line.moves > 1 {
			view.things(w, at, present, line)
		}
	}
	return 0
}

// ground reports whether a landform warms or cools.
func (view *sighting) ground(l Landform, line *sightline) {
	switch l {
	case Plain:
	case Desert:
		view.show(Warmth, 255, line)
	default:
		view.show(Shade, 255, line)
	}
}
