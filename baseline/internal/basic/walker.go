package basic

import (
	"math/rand/v2"

	"savannah/world"
)

// turnChance is how often an explorer veers by an eighth of a circle.
const turnChance = 0.26

// Walker supplies the chance that every mechanism needs in order to explore.
type Walker struct{ *rand.Rand }

// NewWalker seeds a mind's own random stream.
func NewWalker(seed uint64) Walker {
	// A stream of its own keeps a mind's luck apart from its world's.
	const stream = 0x6d696e64
	return Walker{rand.New(rand.NewPCG(seed, stream))}
}

// Side is 1 or -1, with equal chance.
func (w Walker) Side() int { return 2*int(w.Uint64N(2)) - 1 }

// Onward is the thesis's semi-random direction: mostly that of the last move,
// turned aside by the edge of the map.
func (w Walker) Onward(s Stimuli) world.Direction {
	d, side := s.Peak(world.Heading).Direction, w.Side()
	if w.Float32() < turnChance {
		d = d.Turn(side)
	}
	for turns := 0; turns < world.Directions && s.Toward(world.Edge, d) >= WithinTwo; turns++ {
		d = d.Turn(side)
	}
	return d
}

// Explore moves onward.
func (w Walker) Explore(s Stimuli) world.Action { return world.Move.Toward(w.Onward(s)) }

// Swerves orders the directions by how far they turn from a wanted one.
var Swerves = [world.Directions]int{0, 1, -1, 2, -2, 3, -3, 4}

// Avoid moves away from an obstacle, give or take a little, so that the animal
// works its way round one that lies in its path.
func (w Walker) Avoid(s Stimuli, obstacle world.Field) world.Action {
	wanted := w.AwayFrom(s, s.Peak(obstacle)).Turn(w.IntN(3) - 1)
	return world.Move.Toward(w.ClearDirection(s, wanted, obstacle, Adjacent))
}

// ClearDirection is the direction nearest the one wanted in which neither the edge nor
// a danger is as near as a level.
func (w Walker) ClearDirection(s Stimuli, wanted world.Direction, danger world.Field, near float32) world.Direction {
	side := w.Side()
	for _, turns := range Swerves {
		if d := wanted.Turn(side * turns); max(s.Toward(danger, d), s.Toward(world.Edge, d)) < near {
			return d
		}
	}
	return wanted
}

// Swerve bends a move round an obstacle, and leaves any other action alone.
func (w Walker) Swerve(s Stimuli, a world.Action) world.Action {
	if kind, d, _ := a.Split(); kind == world.Move {
		return kind.Toward(w.ClearDirection(s, d, world.Hazard, Adjacent))
	}
	return a
}

// AwayFrom heads straight away from a danger, or onward from one in this square.
func (w Walker) AwayFrom(s Stimuli, threat Bearing) world.Direction {
	if threat.Level == 0 {
		return w.Onward(s)
	}
	return threat.Direction.Turn(4)
}

// seek approaches a stimulus, or explores if it is too faint to follow.
func (w Walker) seek(s Stimuli, goal Bearing, faintest float32) world.Action {
	if goal.Level > faintest {
		return goal.Approach()
	}
	return w.Explore(s)
}

// GoHome casts about where the den should be, if it is not there.
func (w Walker) GoHome(s Stimuli) world.Action { return w.seek(s, s.TowardDen(), 0) }

// Always is a fixed action, in the form that a plan or a network holds.
func Always(action world.Action) func(Walker, Stimuli) world.Action {
	return func(Walker, Stimuli) world.Action { return action }
}
