package mental

import "savannah/world/internal/space"

// Goal is the remembered source of one kind that attracts a body most.
type Goal struct {
	Place      Estimate `msgpack:"Place"`  // a copy, so that most steps need not touch the memories
	Memory     uint8    `msgpack:"Memory"` // counted from 1; 0 for none
	Attraction uint8    `msgpack:"Attraction"`
	Tries      uint8    `msgpack:"Tries"` // moves made toward it
}

// ReviewGoals chooses the goals afresh, if it is time to.
func (m *Map[K]) ReviewGoals(age int) {
	if age >= m.Review {
		m.chooseGoals(age)
	}
}

// chooseGoals finds the most attractive remembered source of each kind.
func (m *Map[K]) chooseGoals(age int) {
	var best [len(m.Goals)]Goal
	for i := range m.Memories {
		known := &m.Memories[i]
		// The bound spares most memories the division: attraction never exceeds value.
		if kind := int(known.Terrain - 1); kind < len(best) && known.Value > best[kind].Attraction {
			if pull := known.attraction(m.Self, age); pull > best[kind].Attraction {
				best[kind] = Goal{Place: known.Place, Memory: uint8(i + 1), Attraction: pull}
			}
		}
	}
	for kind, old := range m.Goals {
		if best[kind].Memory == old.Memory {
			best[kind].Tries = old.Tries
		}
	}
	m.Goals, m.Review = best, age+reviewSteps
}

// CountTry counts a move toward a goal as a try at reaching it, since the map is
// not told what the mind wants, and gives up a goal that takes too many.
func (m *Map[K]) CountTry(d space.Direction, age int) {
	for kind := range m.Goals {
		goal := &m.Goals[kind]
		if goal.Memory == 0 || space.Bearing(m.Self.Offset(goal.Place)) != d {
			continue
		}
		if goal.Tries++; goal.Tries > persistence {
			m.shun(int(goal.Memory-1), age)
		}
	}
}

// CheckGoals gives up a goal that is not where the body expected it. A body
// that is sure of its own position half forgets the place as well.
func (m *Map[K]) CheckGoals(age int) {
	for kind := range m.Goals {
		goal := &m.Goals[kind]
		if goal.Memory == 0 {
			continue
		}
		switch {
		case m.Here != 0 && m.Memories[m.Here-1].Terrain == K(kind+1):
			goal.Tries = 0
		case Arrived(m.Self.Offset(goal.Place)):
			if m.Self.Variance < confidentVariance {
				m.Memories[goal.Memory-1].Peak -= halfForgotten
			}
			m.shun(int(goal.Memory-1), age)
		}
	}
}

// shun stops a memory from attracting for a while.
func (m *Map[K]) shun(i, age int) {
	m.Memories[i].ShunnedUntil = int16(age + shunSteps)
	m.abandon(i)
}

// abandon drops the goal, if any, that leads to a memory.
func (m *Map[K]) abandon(i int) {
	for kind := range m.Goals {
		if int(m.Goals[kind].Memory) == i+1 {
			m.Goals[kind], m.Review = Goal{}, 0
		}
	}
}
