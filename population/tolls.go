package population

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Toll is the number of deaths from one cause.
type Toll struct {
	Cause  string `msgpack:"Cause" json:"cause"`
	Deaths int64  `msgpack:"Deaths" json:"deaths"`
}

// Tolls counts deaths by cause, the commonest first.
type Tolls []Toll

// Add counts more deaths from a cause.
func (t *Tolls) Add(cause string, deaths int64) {
	i := slices.IndexFunc(*t, func(toll Toll) bool { return toll.Cause == cause })
	if i < 0 {
		i, *t = len(*t), append(*t, Toll{Cause: cause})
	}
	(*t)[i].Deaths += deaths
	slices.SortFunc(*t, func(a, b Toll) int {
		return cmp.Or(cmp.Compare(b.Deaths, a.Deaths), cmp.Compare(a.Cause, b.Cause))
	})
}

// Of is the number of deaths from one cause.
func (t Tolls) Of(cause string) int64 {
	for _, toll := range t {
		if toll.Cause == cause {
			return toll.Deaths
		}
	}
	return 0
}

// Total is the number of deaths from all causes.
func (t Tolls) Total() int64 {
	var total int64
	for _, toll := range t {
		total += toll.Deaths
	}
	return total
}

// Leading describes the commonest causes, as in "thirst 52%, old age 30%".
func (t Tolls) Leading(causes int) string {
	var shares []string
	for _, toll := range t[:min(causes, len(t))] {
		shares = append(shares, fmt.Sprintf("%s %.0f%%", toll.Cause, 100*float64(toll.Deaths)/float64(t.Total())))
	}
	return strings.Join(shares, ", ")
}

// TotalTolls adds up the deaths of many days.
func TotalTolls(censuses []Census) Tolls {
	var total Tolls
	for _, c := range censuses {
		for _, toll := range c.Deaths {
			total.Add(toll.Cause, toll.Deaths)
		}
	}
	return total
}

// LastTolls adds up the deaths of the last ten days, which is the longest life.
func LastTolls(censuses []Census) Tolls { return TotalTolls(censuses[max(0, len(censuses)-10):]) }
