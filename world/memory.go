package world

import "sort"

// Estimate is an idea of a position, in squares, and the variance of each axis.
type Estimate struct {
	X        Fixed `msgpack:"X"`
	Y        Fixed `msgpack:"Y"`
	Variance Fixed `msgpack:"Variance"`
}

func exactly(p Point) Estimate { return Estimate{X: Fixed(p.X) * One, Y: Fixed(p.Y) * One} }

// fuse is the estimate of least variance from two independent ones (the
// thesis's equations 3.1 and 3.2).
func (e Estimate) fuse(other Estimate) Estimate {
	trust := e.Variance.over(max(1, e.Variance+other.Variance))
	return Estimate{e.X.toward(other.X, trust), e.Y.toward(other.Y, trust), other.Variance.times(trust)}
}

// matches reports whether two estimates may be of one place: the Mahalanobis
// distance plus the log of the variance is under the thesis's limit.
func (e Estimate) matches(other Estimate) bool {
	// The log is above -3 after one move, which rules most pairs out cheaply.
	const loosest = recognitionLimit/One + 3
	dx, dy := int64(e.X)-int64(other.X), int64(e.Y)-int64(other.Y)
	apart, variance := (dx*dx)/One+(dy*dy)/One, max(1, e.Variance+other.Variance)
	return apart < loosest*int64(variance) && apart*One/int64(variance)+int64(variance.log()) < recognitionLimit
}

// offset is the way to another estimate, in millionths of a square.
func (e Estimate) offset(to Estimate) (dx, dy int) { return int(to.X) - int(e.X), int(to.Y) - int(e.Y) }

// Memory is one remembered feature. Its times are ages of the body.
type Memory struct {
	Place     Estimate `msgpack:"Place"`
	Terrain   Terrain  `msgpack:"Terrain"`
	Value     uint8    `msgpack:"Value"`     // what it held, or its thickness
	Suspicion uint8    `msgpack:"Suspicion"` // that it is toxic
	Look      uint16   `msgpack:"Look"`      // its lasting properties, which only a landmark has to itself
	// Peak is when the memory would have had full strength. All decay alike, so
	// it ranks them, and none needs updating as time passes.
	Peak         int16 `msgpack:"Peak"`
	Consumed     int16 `msgpack:"Consumed"` // when last eaten or drunk from, or 0
	ShunnedUntil int16 `msgpack:"ShunnedUntil"`
}

// decay is the strength of a memory by the steps since its peak.
var decay = func() (table []Fixed) {
	for strength := Fixed(One); strength > 0; strength = strength.times(memoryDecay) {
		table = append(table, strength)
	}
	return append(table, 0)
}()

// Strength is how firmly the feature is remembered at an age, from 0 to 1.
func (m *Memory) Strength(age int) Fixed { return decay[clamp(age-int(m.Peak), 0, len(decay)-1)] }

// impress strengthens a memory by a visit, the more for a useful place, and
// weighs what was seen against what was remembered by the strength gained.
func (m *Memory) impress(age int, before Fixed, value uint8) {
	utility := share(value)
	switch m.Terrain {
	case LandmarkSite:
		utility = landmarkUtility
	case HazardSite:
		utility = 0
	}
	after := before.toward(One, leastImpression+utility.times(usefulImpression))
	m.Value = share(m.Value).toward(share(value), (after - before).over(after)).level()
	m.Peak = int16(age - sort.Search(len(decay), func(i int) bool { return decay[i] <= after }))
}

// attraction is how much a remembered source draws an animal that is at from.
func (m *Memory) attraction(from Estimate, age int) uint8 {
	if age < int(m.ShunnedUntil) {
		return 0
	}
	// Each factor is in 256ths, and doubles the divisor at its halving value.
	dx, dy := from.offset(m.Place)
	far := 256 + max(abs(dx), abs(dy))/(halvingDistance/256)
	vague := 256 + int(m.Place.Variance)/(halvingVariance/256)
	faded := 256 + max(0, age-int(m.Peak))*256/fadingSteps
	return uint8(int(m.Value) * (256 - int(m.Suspicion)) << 16 / (far * vague * faded))
}
