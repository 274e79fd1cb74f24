package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/mental"
	"savannah/world/internal/space"
)

// navigate follows a move by dead reckoning, and by what the body finds.
func (b *body) navigate(w *World, d Direction) {
	b.Map.CountTry(d, b.Age)
	b.reckon(w, b.At.Minus(b.From))
	b.arrive(w)
	b.Map.CheckGoals(b.Age)
}

// reckon adds a move, and the error in judging it, to a body's idea of where it is.
func (b *body) reckon(w *World, moved Point) {
	b.Map.Self.Reckon(moved, b.Random.Bits(), w.rules.moveDeviation, w.rules.moveVariance)
}

// arrive lets a body take note of the square that it has come to.
func (b *body) arrive(w *World) {
	m, square := &b.Map, w.grid.square(b.At)
	m.Here = 0
	switch square.Terrain {
	case Grass:
	case DenSite:
		m.Self, m.Home = mental.Exactly(b.At), b.At
	default:
		seen := Memory{Place: m.Self, Terrain: square.Terrain, Value: w.value(square), Look: uint16(square.Look % appearances)}
		utility := fixed.FromLevel(seen.Value)
		switch square.Terrain {
		case LandmarkSite:
			seen.Look, utility = uint16(b.At.X<<8|b.At.Y&0xff), landmarkUtility
		case HazardSite:
			utility = 0
		}
		source := w.rules.menu.growing[square.Terrain] != nil
		m.Encounter(seen, source, utility, b.Age, w.rules.mapCapacity)
		if source && fixed.FromLevel(seen.Value) < poorestHelping {
			m.ShunHere(b.Age)
		}
	}
}

// recall fills the senses that come from the map.
func (s *Senses) recall(m *Map, age int) {
	m.ReviewGoals(age)
	for kind, goal := range m.Goals {
		if goal.Memory != 0 {
			s.point(m.Self, RecalledWater+Field(kind), goal.Place, goal.Attraction)
		}
	}
	away := s.point(m.Self, RecalledDen, mental.Exactly(m.Home), 255)
	if s.Levels[Den.Here()] == 0 {
		s.Levels[DenDistance] = max(1, fixed.Saturate(away*DenDistanceScale/One))
	}
	s.Levels[Variance] = fixed.Saturate(int(m.Self.Variance) / (One / VarianceScale))
}

// point shows the way to a place in a field, and returns the distance in
// millionths of a move.
func (s *Senses) point(from Estimate, f Field, to Estimate, level uint8) int {
	dx, dy := from.Offset(to)
	if mental.Arrived(dx, dy) {
		s.Levels[f.Here()] = level
	} else {
		ring, d, flank := s.Ring(f), space.Bearing(dx, dy), uint8(int(level)*5/8)
		ring[d.Turn(-1)], ring[d.Turn(0)], ring[d.Turn(1)] = flank, level, flank
	}
	return max(fixed.Abs(dx), fixed.Abs(dy))
}
