package world

// recall fills the senses that come from the map.
func (m *Map) recall(s *Senses, age int) {
	if age >= m.Review {
		m.chooseGoals(age)
	}
	for kind, goal := range m.Goals {
		if goal.Memory != 0 {
			m.point(s, RecalledWater+Field(kind), goal.Place, goal.Attraction)
		}
	}
	away := m.point(s, RecalledDen, exactly(m.Home), 255)
	if s.Levels[Den.Here()] == 0 {
		s.Levels[DenDistance] = max(1, saturate(away*DenDistanceScale/One))
	}
	s.Levels[Variance] = saturate(int(m.Self.Variance) / (One / VarianceScale))
}

// point shows the way to a place in a field, and returns the distance in
// millionths of a move.
func (m *Map) point(s *Senses, f Field, to Estimate, level uint8) int {
	dx, dy := m.Self.offset(to)
	if arrived(dx, dy) {
		s.Levels[f.Here()] = level
	} else {
		ring, d, flank := s.Ring(f), bearing(dx, dy), uint8(int(level)*5/8)
		ring[d.Turn(-1)], ring[d.Turn(0)], ring[d.Turn(1)] = flank, level, flank
	}
	return max(abs(dx), abs(dy))
}

func arrived(dx, dy int) bool { return max(abs(dx), abs(dy)) <= One/2 }

// chooseGoals finds the most attractive remembered source of each kind.
func (m *Map) chooseGoals(age int) {
	var best [len(m.Goals)]Goal
	for i := range m.Memories {
		known := &m.Memories[i]
		// The bound spares most memories the division: attraction never exceeds value.
		if kind := int(known.Terrain - WaterSource); kind < len(best) && known.Value > best[kind].Attraction {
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

// strive counts a move toward a goal as a try at reaching it, since the map is
// not told what the mind wants, and gives up a goal that takes too many.
func (m *Map) strive(d Direction, age int) {
	for kind := range m.Goals {
		goal := &m.Goals[kind]
		if goal.Memory == 0 || bearing(m.Self.offset(goal.Place)) != d {
			continue
		}
		if goal.Tries++; goal.Tries > persistence {
			m.shun(int(goal.Memory-1), age)
		}
	}
}

// checkGoals gives up a goal that is not where the body expected it. A body
// that is sure of its own position half forgets the place as well.
func (m *Map) checkGoals(age int) {
	for kind := range m.Goals {
		goal := &m.Goals[kind]
		if goal.Memory == 0 {
			continue
		}
		switch {
		case m.Here != 0 && m.Memories[m.Here-1].Terrain == WaterSource+Terrain(kind):
			goal.Tries = 0
		case arrived(m.Self.offset(goal.Place)):
			if m.Self.Variance < confidentVariance {
				m.Memories[goal.Memory-1].Peak -= halfForgotten
			}
			m.shun(int(goal.Memory-1), age)
		}
	}
}

// shun stops a memory from attracting for a while.
func (m *Map) shun(i, age int) {
	m.Memories[i].ShunnedUntil = int16(age + shunSteps)
	m.abandon(i)
}

// abandon drops the goal, if any, that leads to a memory.
func (m *Map) abandon(i int) {
	for kind := range m.Goals {
		if int(m.Goals[kind].Memory) == i+1 {
			m.Goals[kind], m.Review = Goal{}, 0
		}
	}
}
