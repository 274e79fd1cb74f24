package population

import (
	"context"

	"savannah/genome"
)

// Judge measures a genome, as it is expressed in one sex, for a run that has a
// Plan.Select. It is called from several goroutines at once.
type Judge func(ctx context.Context, g *genome.Genome, sex genome.Sex) (float64, error)

// Selection is what a breeder chooses parents for. The zero value leaves that to nature.
type Selection struct {
	Measure string `msgpack:"Measure"` // LongLife, or a name that package selection knows
	Least   bool   `msgpack:"Least"`   // the lowest are chosen, not the highest
}

// LongLife is the one measure that needs no Judge: a creature's age in days.
const LongLife = "long-life"

// LeastPrefix goes before a measure of which the least is wanted.
const LeastPrefix = "least:"

func (s Selection) String() string {
	if s.Least {
		return LeastPrefix + s.Measure
	}
	return s.Measure
}

// NeedsJudge reports whether there is a measure that only a Judge can take.
func (s Selection) NeedsJudge() bool { return s.Measure != "" && s.Measure != LongLife }

// Response is how far selection has moved its measure, as means over grown creatures.
type Response struct {
	Measure  string  `json:"measure"`
	Founders float64 `json:"founders"` // the first that were measured
	Latest   float64 `json:"latest"`
}
