// Package mental is a body's map: where it reckons it is, the features that it
// remembers, and which of them attract it, after chapter 3 of Tyrrell's thesis.
package mental

import (
	"golang.org/x/exp/constraints"

	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// Kind numbers the kinds of feature. Kinds 1, 2 and 3 are the sources that a map has Goals for.
type Kind interface{ constraints.Unsigned }

// Map is what a body believes about where it and the features are.
type Map[K Kind] struct {
	Self     Estimate    `msgpack:"Self"`
	Home     space.Point `msgpack:"Home"` // the den that it was last in
	Memories []Memory[K] `msgpack:"Memories"`
	Here     uint8       `msgpack:"Here"`   // the memory of the square it stands on, counted from 1; 0 for none
	Goals    [3]Goal     `msgpack:"Goals"`  // water, fruit and cereal
	Review   int         `msgpack:"Review"` // the age at which the goals are next chosen
}

// Encounter recognises a feature, or remembers it as a new one. A source is one
// that is eaten or drunk from, so that its value changes. The more utility
// it has, the better it is remembered.
func (m *Map[K]) Encounter(seen Memory[K], source bool, utility fixed.Fixed, age, capacity int) {
	i, before := m.recognise(&seen, source), fixed.Fixed(0)
	if i >= 0 {
		known := &m.Memories[i]
		before, known.Place = known.Strength(age), known.Place.fuse(m.Self)
		for kind := range m.Goals {
			if int(m.Goals[kind].Memory) == i+1 {
				m.Goals[kind].Place = known.Place
			}
		}
		m.Self = Estimate{
			m.Self.X.Toward(known.Place.X, fixed.One/2), m.Self.Y.Toward(known.Place.Y, fixed.One/2),
			(m.Self.Variance + known.Place.Variance) / 2,
		}
	} else {
		i = m.makeRoom(capacity)
		m.Memories[i] = seen
	}
	m.Here = uint8(i + 1)
	m.Memories[i].reinforce(age, before, utility, seen.Value)
}

// recognise returns the strongest memory that fits what is seen, or -1.
func (m *Map[K]) recognise(seen *Memory[K], source bool) int {
	best := -1
	for i := range m.Memories {
		known := &m.Memories[i]
		if known.Look != seen.Look || known.Terrain != seen.Terrain {
			continue
		}
		similar := source || fixed.Abs(int(known.Value)-int(seen.Value)) <= similarThickness
		if similar && known.Place.matches(seen.Place) && (best < 0 || known.Peak > m.Memories[best].Peak) {
			best = i
		}
	}
	return best
}

// makeRoom returns a free place in the map, forgetting the weakest memory if
// it is full.
func (m *Map[K]) makeRoom(capacity int) int {
	if len(m.Memories) < capacity {
		m.Memories = append(m.Memories, Memory[K]{})
		return len(m.Memories) - 1
	}
	weakest, peak := 0, m.Memories[0].Peak
	for i := range m.Memories {
		if m.Memories[i].Peak < peak {
			weakest, peak = i, m.Memories[i].Peak
		}
	}
	m.abandon(weakest)
	return weakest
}

// NoteMeal notes a meal from the square that the body stands on.
func (m *Map[K]) NoteMeal(age int, exhausted bool) {
	if m.Here == 0 {
		return
	}
	m.Memories[m.Here-1].Consumed = int16(age + 1)
	if exhausted {
		m.ShunHere(age)
	}
}

// ShunHere stops the feature that the body stands on from attracting it for a while.
func (m *Map[K]) ShunHere(age int) { m.shun(int(m.Here-1), age) }

// Suspect blames a sickness on what was consumed within a latency, the more the more recently.
func (m *Map[K]) Suspect(age int, damage fixed.Fixed, latency int) {
	for i := range m.Memories {
		known := &m.Memories[i]
		if recency := latency - (age - int(known.Consumed)); known.Consumed != 0 && recency > 0 {
			known.Suspicion = fixed.Saturate(int(known.Suspicion) + int(damage.Level())*suspicionGain*recency/latency)
		}
	}
	m.Review = age
}

// Valid reports whether a map is safe to use, and holds only kinds below a limit.
func (m *Map[K]) Valid(limit K) bool {
	for _, known := range m.Memories {
		if !known.Place.valid() || known.Terrain >= limit {
			return false
		}
	}
	for _, goal := range m.Goals {
		if int(goal.Memory) > len(m.Memories) {
			return false
		}
	}
	return m.Self.valid() && int(m.Here) <= len(m.Memories)
}
