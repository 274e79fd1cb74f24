package population

import "savannah/genome"

// Sweep is a mutation that has at some time been in half of the living.
type Sweep struct {
	Change
	Creature ID      `msgpack:"Creature"` // the first to carry it
	Arose    int     `msgpack:"Arose"`    // the day on which that creature was born
	Half     int     `msgpack:"Half"`     // the day on which half of the living first carried it
	Seen     int     `msgpack:"Seen"`     // the day of Share
	Share    float64 `msgpack:"Share"`    // of the living; 1 once fixed, 0 once lost
	Ageing   Ageing  `msgpack:"Ageing"`   // what it does to ageing
	// Mutation is what to undo. It is nil in a sweep that 0.1.0 saw end.
	Mutation *genome.Mutation `msgpack:"Mutation,omitempty"`

	// Carriers and Others are those that died while it was spreading.
	Carriers Lives `msgpack:"Carriers"`
	Others   Lives `msgpack:"Others"`
}

// Ageing is what a mutation does to the pace of life.
type Ageing string

// The effects on ageing that are worth a warning.
const (
	AgesAsBefore Ageing = ""
	NeverAges    Ageing = "never-ageing"
	AgesSlowly   Ageing = "slow-ageing"
	AgesFast     Ageing = "fast-ageing"
)

// Lives totals some finished lives.
type Lives struct {
	Count     int64 `msgpack:"Count"`
	Steps     int64 `msgpack:"Steps"`
	Offspring int64 `msgpack:"Offspring"`
}

// Plus is the two totals together.
func (l Lives) Plus(m Lives) Lives {
	return Lives{l.Count + m.Count, l.Steps + m.Steps, l.Offspring + m.Offspring}
}

// Minus is the total without some of its lives.
func (l Lives) Minus(m Lives) Lives {
	return Lives{l.Count - m.Count, l.Steps - m.Steps, l.Offspring - m.Offspring}
}
