package animat

import (
	"math"

	"savannah/baseline/internal/basic"
	"savannah/world"
)

const (
	maxLegMoves  = 512
	maxPlanDepth = 16
	// A waypoint is given up after so many times the moves that lead straight to it, and some more.
	waypointPatience, waypointGrace = 3, 30
)

// journey is the stack of goals on one trip, the leg toward the topmost, and
// the planning rules that all journeys share.
type journey struct {
	basic.Walker
	planning bool
	rules    planRules
	goals    []target
	leg      []world.Point
	hindered bool // on this leg
}

func newJourney(w basic.Walker, planning bool) journey {
	return journey{
		Walker: w, planning: planning, rules: planRules{all: make([]planRule, 0, maxPlanRules)},
		goals: make([]target, 0, maxPlanDepth), leg: make([]world.Point, 0, maxLegMoves),
	}
}

func (j *journey) abandon() { j.goals = j.goals[:0] }

func (j *journey) record(at world.Point) {
	if len(j.leg) == maxLegMoves {
		j.abandon()
	} else {
		j.leg = append(j.leg, at)
	}
}

// goal is the current one, or the zero target.
func (j *journey) goal() target {
	if len(j.goals) == 0 {
		return target{}
	}
	return j.goals[len(j.goals)-1]
}

// pursue returns the goal to make for now, having passed any waypoint that is reached or overdue.
func (j *journey) pursue(purpose basic.System, at world.Point) target {
	switch goal := j.goal(); {
	case goal.purpose != purpose:
		j.goals = append(j.goals[:0], target{purpose: purpose})
	case goal.waypoint && (at == goal.at || len(j.leg) > waypointPatience*j.leg[0].Moves(goal.at)+waypointGrace):
		j.endLeg()
	default:
		return goal
	}
	j.leg, j.hindered = append(j.leg[:0], at), false
	for len(j.goals) < maxPlanDepth {
		next := j.rules.choose(j.Walker, at, j.goal())
		if next == j.goal() {
			break
		}
		j.goals = append(j.goals, next)
	}
	return j.goal()
}

// arrive ends a trip, if it is the one under way.
func (j *journey) arrive(purpose basic.System) {
	if len(j.goals) == 0 || j.goal().purpose != purpose {
		return
	}
	if !j.goal().waypoint {
		j.endLeg()
	}
	j.abandon()
}

// endLeg drops the current goal and learns what going straight for it took. A
// leg that met an obstacle also yields a rule for its most salient place.
func (j *journey) endLeg() {
	goal, from, to, moves := j.goal(), j.leg[0], j.leg[len(j.leg)-1], float32(len(j.leg)-1)
	j.goals = j.goals[:len(j.goals)-1]
	if !j.planning || !j.hindered && j.rules.find(from, goal, goal) == nil {
		return
	}
	via := from
	if goal.waypoint && to != goal.at {
		moves = maxLegMoves
	} else if j.hindered {
		via = salient(j.leg)
	}
	direct := j.rules.add(planRule{from: from, to: to, goal: goal, then: goal, moves: moves})
	direct.moves += basic.Mul(planRate, moves-direct.moves)
	if via.Moves(from) > 1 {
		j.rules.add(planRule{from: from, to: to, goal: goal, then: target{goal.purpose, true, via}, moves: moves})
	}
	j.rules.reconsider()
}

// salient is the place on a path, its loops cut out, that lies farthest out of
// the way: where the animal got round what hindered it.
func salient(path []world.Point) world.Point {
	apart := func(p, q world.Point) float64 { return math.Sqrt(float64((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y))) }
	last := len(path) - 1
	found, farthest := path[0], 0.0
	for i := 0; i < last; {
		if detour := apart(path[0], path[i]) + apart(path[i], path[last]); detour > farthest {
			found, farthest = path[i], detour
		}
		next := last
		for next > i+1 && path[next].Moves(path[i]) > 1 {
			next--
		}
		i = next
	}
	return found
}
