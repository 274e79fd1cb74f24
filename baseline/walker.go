package baseline

import (
	"math/rand/v2"

	"savannah/world"
)

// turnChance is how often an explorer veers by an eighth of a circle.
const turnChance = 0.26

// walker supplies the chance that every mechanism needs in order to explore.
type walker struct{ *rand.Rand }

func newWalker(seed uint64) walker {
	// A stream of its own keeps a mind's luck apart from its world's.
	const stream = 0x6d696e64
	return walker{rand.New(rand.NewPCG(seed, stream))}
}

func (w walker) side() int { return 2*int(w.Uint64N(2)) - 1 }

// onward is the thesis's semi-random direction: mostly that of the last move,
// turned aside by the edge of the map.
func (w walker) onward(s stimuli) world.Direction {
	d, side := s.peak(world.Heading).direction, w.side()
	if w.Float32() < turnChance {
		d = d.Turn(side)
	}
	for turns := 0; turns < world.Directions && s.toward(world.Edge, d) >= withinTwo; turns++ {
		d = d.Turn(side)
	}
	return d
}

func (w walker) explore(s stimuli) world.Action { return world.Move.Toward(w.onward(s)) }

// swerves orders the directions by how far they turn from a wanted one.
var swerves = [world.Directions]int{0, 1, -1, 2, -2, 3, -3, 4}

// avoid moves away from an obstacle, give or take a little, so that the animal
// works its way round one that lies in its path.
func (w walker) avoid(s stimuli, obstacle world.Field) world.Action {
	wanted := w.awayFrom(s, s.peak(obstacle)).Turn(w.IntN(3) - 1)
	return world.Move.Toward(w.clear(s, wanted, obstacle, adjacent))
}

// clear is the direction nearest the one wanted in which neither the edge nor
// a danger is as near as a level.
func (w walker) clear(s stimuli, wanted world.Direction, danger world.Field, near float32) world.Direction {
	side := w.side()
	for _, turns := range swerves {
		if d := wanted.Turn(side * turns); max(s.toward(danger, d), s.toward(world.Edge, d)) < near {
			return d
		}
	}
	return wanted
}

// swerve bends a move round an obstacle, and leaves any other action alone.
func (w walker) swerve(s stimuli, a world.Action) world.Action {
	if kind, d, _ := a.Split(); kind == world.Move {
		return kind.Toward(w.clear(s, d, world.Hazard, adjacent))
	}
	return a
}

// awayFrom heads straight away from a danger, or onward from one in this square.
func (w walker) awayFrom(s stimuli, threat bearing) world.Direction {
	if threat.level == 0 {
		return w.onward(s)
	}
	return threat.direction.Turn(4)
}

// seek approaches a stimulus, or explores if it is too faint to follow.
func (w walker) seek(s stimuli, goal bearing, faintest float32) world.Action {
	if goal.level > faintest {
		return goal.approach()
	}
	return w.explore(s)
}

// goHome casts about where the den should be, if it is not there.
func (w walker) goHome(s stimuli) world.Action { return w.seek(s, s.homeward(), 0) }

// do is a fixed action, in the form that a plan or a network holds.
func do(action world.Action) func(walker, stimuli) world.Action {
	return func(walker, stimuli) world.Action { return action }
}
