package world

import (
	"errors"
	"fmt"
)

// The letters of a maze's plan. Any other is open ground.
const (
	MazeWall  = '#'
	MazeStart = 'S'
	MazeCave  = 'C'
)

// mazeFatigue is enough to make any mind want its den.
const mazeFatigue = 0.8 * One

// Staging is a maze, set up as a world of its own.
type Staging struct {
	*World
	ID     ID      // of the body
	Places []Point // where the cave is
}

// Maze sets up a test of navigation from a square plan, a string for each row:
// a tired body that knows where the cave lies, with walls between them. It has
// the valley's sight and never loses its bearings, and nothing that it does
// costs it anything.
func Maze(plan []string, seed uint64, mind Mind) (Staging, error) {
	w, err := emptyPlain(len(plan), true, seed)
	if err != nil {
		return Staging{}, err
	}
	w.rules.burn, w.rules.moveVariance, w.rules.moveDeviation = 0, 0, 0
	s, starts := Staging{World: w}, []Point(nil)
	for p := range w.grid.Points {
		if len(plan[p.Y]) != len(plan) {
			return Staging{}, fmt.Errorf("row %d of the maze has %d squares; a maze of %d rows needs that many in each", p.Y+1, len(plan[p.Y]), len(plan))
		}
		switch plan[p.Y][p.X] {
		case MazeWall:
			w.grid.set(p, Square{Terrain: Boulder})
		case MazeStart:
			starts = append(starts, p)
		case MazeCave:
			w.grid.set(p, denSquare)
			s.Places = append(s.Places, p)
		}
	}
	if len(starts) != 1 || len(s.Places) != 1 {
		return Staging{}, errors.New("a maze needs one start and one cave")
	}
	body := NewBody(Male, 0)
	body.Fatigue = mazeFatigue
	s.ID, err = w.AddAt(starts[0], body, mind)
	return s, err
}
