package world

// Rays lie 15 degrees apart, so seven of them span a right angle.
const (
	raysPerEighth = 3
	rayAngles     = Directions * raysPerEighth
	rayReach      = len(rayNearness)
	raySpan       = 2*rayReach + 1
)

// castRays lists the squares along each ray, clockwise from north.
func castRays(g *grid) (rays [rayAngles][]sightline) {
	// Each ray of the first quarter in thousandths, scaled so that its longer side is one square.
	quarter := [rayAngles / 4]Point{{0, -1000}, {268, -1000}, {577, -1000}, {1000, -1000}, {1000, -577}, {1000, -268}}
	for angle := range rays {
		way := quarter[angle%len(quarter)]
		for range angle / len(quarter) {
			way = Point{-way.Y, way.X}
		}
		for moves := 1; moves <= rayReach; moves++ {
			along := func(x int) int { return sign(x) * ((abs(x)*moves + 500) / 1000) }
			if p := (Point{along(way.X), along(way.Y)}); p.lengthSquared() <= rayReach*(rayReach+1) {
				rays[angle] = append(rays[angle], sightline{
					target: g.offset(p), direction: bearing(p.X, p.Y), moves: uint8(moves), nearness: rayNearness[moves-1],
					place: uint8((p.Y+rayReach)*raySpan + p.X + rayReach),
				})
			}
		}
	}
	return rays
}

// scan is see for the valley. The fan points the way that the body last moved
// or is looking; looking around sweeps it in a circle, and a sleeper has none.
func (w *World) scan(b *body, view *glimpse) {
	from := w.grid.cell(b.At)
	w.seeGround(view, from, &ownSquare)
	for d := range Direction(Directions) {
		line := &w.valley.rays[int(d)*raysPerEighth][0]
		if w.barred(b.At, d) {
			view.show(Edge, 255, line)
		}
		w.seeThings(view, from+line.target, w.grid.marks[from+line.target], line)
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
		stopped := w.follow(view, from, w.valley.rays[(int(facing)*raysPerEighth-Rays/2+i+rayAngles)%rayAngles], &seen)
		if i < Rays {
			b.Senses.Levels[Ray+Sense(i)] = stopped
		}
	}
}

// follow reports all that lies along a ray, and returns the nearness of what stops it.
func (w *World) follow(view *glimpse, from cell, ray []sightline, seen *[raySpan * raySpan]bool) uint8 {
	for i := range ray {
		line := &ray[i]
		at := from + line.target
		square := &w.grid.squares[at]
		if square.Terrain == Boulder || square.Terrain == Outside {
			view.show(Edge, 255, line)
			return line.nearness
		}
		if seen[line.place] {
			continue
		}
		seen[line.place] = true
		w.seeGround(view, at, line)
		if square.Terrain != Grass {
			view.terrain(square, w.value(square), 255, line)
		}
		if present := w.grid.marks[at] &^ markTerrain; present != 0 && line.moves > 1 {
			w.seeThings(view, at, present, line)
		}
	}
	return 0
}

func (w *World) seeGround(view *glimpse, at cell, line *sightline) {
	switch w.valley.landforms[at] {
	case Plain:
	case Desert:
		view.show(Warmth, 255, line)
	default:
		view.show(Shade, 255, line)
	}
}

// senseValley adds the valley's own senses, and gives the savannah's their
// nearest meaning, so that a mind made for one world can live in the other.
func (w *World) senseValley(b *body) {
	s := &b.Senses
	s.Levels[Fatigue], s.Levels[Nightfall] = b.Fatigue.level(), b.Fatigue.over(One-lowLevel).level()
	s.Levels[AirTemperature] = w.climate(w.grid.cell(b.At)).level()
	s.Levels[Winter] = uint8(pick(w.sky.winter, 255, 0))
	thing, use := Stone, Toy
	if b.Laden {
		s.Levels[Laden], thing, use = 255, Cactus, Water
	}
	for place := range Direction(fieldWidth) {
		s.Levels[use.Toward(place)] = max(s.Levels[use.Toward(place)], s.Levels[thing.Toward(place)])
	}
}
