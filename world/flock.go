package world

// flock steers an animal by Reynolds's three rules: toward its neighbours, the
// way that they are heading, and away from any too close. One on its own goes
// the way it would have wandered.
func (a *animal) flock(w *World, alone Direction, luck *dice) Direction {
	var towards, along, apart Point
	centre, neighbours := w.grid.cell(a.At), 0
	for near := w.animalRoster.around(centre); near != 0; {
		offset := near.pop()
		for slot := range w.animalRoster.in(centre+w.grid.offset(offset), markBystander) {
			other := &w.animals[slot]
			if other == a {
				continue
			}
			neighbours++
			towards, along = towards.plus(offset), along.Step(other.Heading)
			if offset == (Point{}) {
				apart = apart.Step(alone)
			} else if offset.Moves(Point{}) == 1 {
				apart = apart.minus(offset)
			}
		}
	}
	if neighbours == 0 {
		return w.grid.skirt(a.At, alone, luck)
	}
	course := a.Heading.Offset().times(momentum * neighbours).plus(along.times(alignment))
	if course != (Point{}) {
		a.turn = Point{}.Bearing(course)
	}
	return w.grid.skirt(a.At, Point{}.Bearing(course.plus(towards.times(cohesion)).plus(apart.times(separation))), luck)
}

// skirt turns as little as it can to pass an obstacle. Each animal picks its
// own side, so a herd parts and closes again.
func (g *grid) skirt(from Point, d Direction, luck *dice) Direction {
	side := 2*luck.below(2) - 1
	for _, turn := range [...]int{0, 1, -1, 2, -2, 3, -3} {
		switch g.square(from.Step(d.Turn(side * turn))).Terrain {
		case Grass, CerealPatch, ShadeTree, Outside:
			return d.Turn(side * turn)
		}
	}
	return d.Turn(Directions / 2)
}
