package mental

import (
	"sort"

	"savannah/world/internal/fixed"
)

// Memory is one remembered feature. Its times are ages of the body.
type Memory[K Kind] struct {
	Place     Estimate `msgpack:"Place"`
	Terrain   K        `msgpack:"Terrain"`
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
var decay = func() (table []fixed.Fixed) {
	for strength := fixed.Fixed(fixed.One); strength > 0; strength = strength.Times(memoryDecay) {
		table = append(table, strength)
	}
	return append(table, 0)
}()

// Strength is how firmly the feature is remembered at an age, from 0 to 1.
func (m *Memory[K]) Strength(age int) fixed.Fixed {
	return decay[fixed.Clamp(age-int(m.Peak), 0, len(decay)-1)]
}

// reinforce strengthens a memory by a visit, the more for a useful place, and
// weighs what was seen against what was remembered by the strength gained.
func (m *Memory[K]) reinforce(age int, before, utility fixed.Fixed, value uint8) {
	after := before.Toward(fixed.One, leastImpression+utility.Times(usefulImpression))
	m.Value = fixed.FromLevel(m.Value).Toward(fixed.FromLevel(value), (after - before).Over(after)).Level()
	m.Peak = int16(age - sort.Search(len(decay), func(i int) bool { return decay[i] <= after }))
}

// attraction is how much a remembered source draws an animal that is at from.
func (m *Memory[K]) attraction(from Estimate, age int) uint8 {
	if age < int(m.ShunnedUntil) {
		return 0
	}
	// Each factor is in 256ths, and doubles the divisor at its halving value.
	dx, dy := from.Offset(m.Place)
	far := 256 + max(fixed.Abs(dx), fixed.Abs(dy))/(halvingDistance/256)
	vague := 256 + int(m.Place.Variance)/(halvingVariance/256)
	faded := 256 + max(0, age-int(m.Peak))*256/fadingSteps
	return uint8(int(m.Value) * (256 - int(m.Suspicion)) << 16 / (far * vague * faded))
}
