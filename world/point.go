package world

// Point is a square of the map: X grows eastward and Y southward from 0.
type Point struct {
	X int `msgpack:"X"`
	Y int `msgpack:"Y"`
}

var compass = [Directions]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Step returns the neighbouring square in a direction.
func (p Point) Step(d Direction) Point { return p.plus(compass[d%Directions]) }

// Moves is the number of moves from one square to another.
func (p Point) Moves(to Point) int { return max(abs(to.X-p.X), abs(to.Y-p.Y)) }

// Bearing is the direction that points most nearly at another square.
func (p Point) Bearing(to Point) Direction { return bearing(to.X-p.X, to.Y-p.Y) }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) times(n int) Point { return Point{p.X * n, p.Y * n} }

func (p Point) lengthSquared() int { return p.X*p.X + p.Y*p.Y }

func bearing(dx, dy int) Direction {
	// 5/12 is the tangent of half an eighth of a circle.
	across, down := 5*abs(dx), 5*abs(dy)
	column := pick(12*dx > down, 2, pick(12*dx < -down, 0, 1))
	row := pick(12*dy > across, 2, pick(12*dy < -across, 0, 1))
	return bearings[row][column]
}

var bearings = [3][3]Direction{{7, 0, 1}, {6, 0, 2}, {5, 4, 3}}

func sign(x int) int { return clamp(x, -1, 1) }

// ring yields the squares exactly that many moves from a centre.
func ring(centre Point, moves int) func(yield func(Point) bool) {
	return func(yield func(Point) bool) {
		for dy := -moves; dy <= moves; dy++ {
			stride := 2 * moves
			if abs(dy) == moves {
				stride = 1
			}
			for dx := -moves; dx <= moves; dx += stride {
				if !yield(centre.plus(Point{dx, dy})) {
					return
				}
			}
		}
	}
}

// Offset is one step in the direction.
func (d Direction) Offset() Point { return compass[d] }
