package baseline

import (
	"math/rand/v2"

	"savannah/world"
)

// turnChance is how often an explorer veers by an eighth of a circle.
const turnChance = 0.25

// walker supplies the chance that every mechanism needs in order to explore.
type walker struct{ *rand.Rand }

func newWalker(seed uint64) walker {
	// A stream of its own keeps a mind's luck apart from its world's.
	const stream = 0x6d696e64
	return walker{rand.New(rand.NewPCG(seed, stream))}
}

func (w walker) anyDirection() world.Direction { return world.Direction(w.Uint64N(world.Directions)) }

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

// away is a direction opposite to a danger, give or take an eighth, so that
// the animal works its way round one that lies in its path. From a danger in
// its own square it leaves in any direction.
func (w walker) away(s stimuli, danger world.Field) world.Direction {
	threat := s.peak(danger)
	if s.here(danger) > threat.level {
		return w.anyDirection()
	}
	best, least := threat.direction.Turn(4), float32(2)
	first := int(w.Uint64N(3))
	for i := range 3 {
		if d := threat.direction.Turn(3 + (first+i)%3); s.toward(danger, d) < least {
			best, least = d, s.toward(danger, d)
		}
	}
	return best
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
