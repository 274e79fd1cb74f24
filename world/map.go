package world

// Map is what a body believes about where it and the features are.
type Map struct {
	Self     Estimate `msgpack:"Self"`
	Home     Point    `msgpack:"Home"` // the den that it was last in
	Memories []Memory `msgpack:"Memories"`
	Here     uint8    `msgpack:"Here"`   // the memory of the square it stands on, counted from 1; 0 for none
	Goals    [3]Goal  `msgpack:"Goals"`  // water, fruit and cereal
	Review   int      `msgpack:"Review"` // the age at which the goals are next chosen
}

// Goal is the remembered source of one kind that attracts a body most.
type Goal struct {
	Place      Estimate `msgpack:"Place"`  // a copy, so that most steps need not touch the memories
	Memory     uint8    `msgpack:"Memory"` // counted from 1; 0 for none
	Attraction uint8    `msgpack:"Attraction"`
	Tries      uint8    `msgpack:"Tries"` // moves made toward it
}

// The reckoning stops at these, far past being hopelessly lost.
const (
	vaguest  = 100 * One
	nearest  = -50 * One
	farthest = (MaxSize + 50) * One
)

// navigate follows a move by dead reckoning, and by what the body finds.
func (b *body) navigate(w *World, d Direction) {
	b.Map.strive(d, b.Age)
	b.reckon(w, b.At.minus(b.From))
	b.arrive(w)
	b.Map.checkGoals(b.Age)
}

// reckon adds a move, and the error in judging it, to a body's idea of where it is.
func (b *body) reckon(w *World, moved Point) {
	self, noise := &b.Map.Self, b.Random.bits()
	axis := func(x Fixed, squares int, noise uint8) Fixed {
		return Fixed(clamp(int(x)+squares*One+int(gaussian[noise].times(w.rules.moveDeviation)), nearest, farthest))
	}
	*self = Estimate{
		axis(self.X, moved.X, uint8(noise)), axis(self.Y, moved.Y, uint8(noise>>8)),
		min(vaguest, self.Variance+w.rules.moveVariance),
	}
}

// arrive lets a body take note of the square that it has come to.
func (b *body) arrive(w *World) {
	m, square := &b.Map, w.grid.square(b.At)
	m.Here = 0
	switch square.Terrain {
	case Grass:
	case DenSite:
		m.Self, m.Home = exactly(b.At), b.At
	default:
		seen := Memory{Place: m.Self, Terrain: square.Terrain, Value: w.value(square), Look: uint16(square.Look % appearances)}
		if square.Terrain == LandmarkSite {
			seen.Look = uint16(b.At.X<<8 | b.At.Y&0xff)
		}
		m.encounter(seen, w.rules.menu.growing[square.Terrain] != nil, b.Age, w.rules.mapCapacity)
	}
}

// encounter recognises a feature, or remembers it as a new one. A source is one
// that is eaten or drunk from, so that its value changes.
func (m *Map) encounter(seen Memory, source bool, age, capacity int) {
	i, before := m.recognise(&seen, source), Fixed(0)
	if i >= 0 {
		known := &m.Memories[i]
		before, known.Place = known.Strength(age), known.Place.fuse(m.Self)
		for kind := range m.Goals {
			if int(m.Goals[kind].Memory) == i+1 {
				m.Goals[kind].Place = known.Place
			}
		}
		m.Self = Estimate{
			m.Self.X.toward(known.Place.X, One/2), m.Self.Y.toward(known.Place.Y, One/2),
			(m.Self.Variance + known.Place.Variance) / 2,
		}
	} else {
		i = m.makeRoom(capacity)
		m.Memories[i] = seen
	}
	m.Here = uint8(i + 1)
	m.Memories[i].impress(age, before, seen.Value)
	if source && share(seen.Value) < poorestHelping {
		m.shun(i, age)
	}
}

// recognise returns the strongest memory that fits what is seen, or -1.
func (m *Map) recognise(seen *Memory, source bool) int {
	best := -1
	for i := range m.Memories {
		known := &m.Memories[i]
		if known.Look != seen.Look || known.Terrain != seen.Terrain {
			continue
		}
		similar := source || abs(int(known.Value)-int(seen.Value)) <= similarThickness
		if similar && known.Place.matches(seen.Place) && (best < 0 || known.Peak > m.Memories[best].Peak) {
			best = i
		}
	}
	return best
}

// makeRoom returns a free place in the map, forgetting the weakest memory if
// it is full.
func (m *Map) makeRoom(capacity int) int {
	if len(m.Memories) < capacity {
		m.Memories = append(m.Memories, Memory{})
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

// consumed notes a meal from the square that the body stands on.
func (m *Map) consumed(age int, exhausted bool) {
	if m.Here == 0 {
		return
	}
	m.Memories[m.Here-1].Consumed = int16(age + 1)
	if exhausted {
		m.shun(int(m.Here-1), age)
	}
}

// suspect blames a sickness on what was consumed, the more the more recently.
func (m *Map) suspect(age int, damage Fixed) {
	for i := range m.Memories {
		known := &m.Memories[i]
		if recency := longestLatency - (age - int(known.Consumed)); known.Consumed != 0 && recency > 0 {
			known.Suspicion = saturate(int(known.Suspicion) + int(damage.level())*suspicionGain*recency/longestLatency)
		}
	}
	m.Review = age
}
