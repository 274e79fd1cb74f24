package world

import "savannah/world/internal/rng"

// flock steers an animal by Reynolds's three rules: toward its neighbours, the
// way that they are heading, and away from any too close. One on its own goes
// the way it would have wandered.
func (a *animal) flock(w *World, alone Direction, luck *rng.Dice) Direction {
	var towards, along, apart Point
	centre, neighbours := w.grid.Cell(a.At), 0
	for near := w.animalIndex.Around(centre); near != 0; {
		offset := near.Pop()
		for slot := range w.animalIndex.In(centre+w.grid.Offset(offset), markBystander) {
			other := &w.animals[slot]
			if other == a {
				continue
			}
			neighbours++
			towards, along = towards.Plus(offset), along.Step(other.Heading)
			if offset == (Point{}) {
				apart = apart.Step(alone)
			} else if offset.Moves(Point{}) == 1 {
				apart = apart.Minus(offset)
			}
		}
	}
	if neighbours == 0 {
		return w.grid.avoidObstacle(a.At, alone, luck)
	}
	course := a.Heading.Offset().Times(momentum * neighbours).Plus(along.Times(alignment))
	if course != (Point{}) {
		a.turn = Point{}.Bearing(course)
	}
	return w.grid.avoidObstacle(a.At, Point{}.Bearing(course.Plus(towards.Times(cohesion)).Plus(apart.Times(separation))), luck)
}

// avoidObstacle turns as little as it can to pass an obstacle. Each animal picks its
// own side, so a herd parts and closes again.
func (g *grid) avoidObstacle(from Point, d Direction, luck *rng.Dice) Direction {
	side := 2*luck.Below(2) - 1
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3, -3} {
		switch g.square(from.Step(d.Turn(side * turn))).Terrain {
		case Grass, CerealPatch, ShadeTree, Outside:
			return d.Turn(side * turn)
		}
	}
	return d.Turn(Directions / 2)
}
