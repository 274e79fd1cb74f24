package population

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"savannah/world"
)

// Senescence is death at the end of the genes' last stage of life, as opposed to the wear of "old-age".
const Senescence = "senescence"

// CausesOfDeath lists all that a creature can die of. A new one goes at the end.
func CausesOfDeath() []string {
	causes := []string{Senescence}
	for cause := range world.Cause(world.CauseCount) {
		if cause != world.Alive && cause != world.ByFrailty && cause != world.ByRecovery {
			causes = append(causes, cause.String())
		}
	}
	return causes
}

// DeathCount is the number of deaths from one cause.
type DeathCount struct {
	Cause  string `msgpack:"Cause" json:"cause"`
	Deaths int64  `msgpack:"Deaths" json:"deaths"`
}

// DeathCounts counts deaths by cause, the commonest first.
type DeathCounts []DeathCount

// Add counts more deaths from a cause.
func (t *DeathCounts) Add(cause string, deaths int64) {
	i := slices.IndexFunc(*t, func(count DeathCount) bool { return count.Cause == cause })
	if i < 0 {
		i, *t = len(*t), append(*t, DeathCount{Cause: cause})
	}
	(*t)[i].Deaths += deaths
	slices.SortFunc(*t, func(a, b DeathCount) int {
		return cmp.Or(cmp.Compare(b.Deaths, a.Deaths), cmp.Compare(a.Cause, b.Cause))
	})
}

// Of is the number of deaths from one cause.
func (t DeathCounts) Of(cause string) int64 {
	for _, count := range t {
		if count.Cause == cause {
			return count.Deaths
		}
	}
	return 0
}

// Total is the number of deaths from all causes.
func (t DeathCounts) Total() int64 {
	var total int64
	for _, count := range t {
		total += count.Deaths
	}
	return total
}

// Leading describes the commonest causes, as in "thirst 52%, old age 30%".
func (t DeathCounts) Leading(causes int) string {
	var shares []string
	for _, count := range t[:min(causes, len(t))] {
		shares = append(shares, fmt.Sprintf("%s %.0f%%", count.Cause, 100*float64(count.Deaths)/float64(t.Total())))
	}
	return strings.Join(shares, ", ")
}

// TotalDeaths adds up the deaths of many days.
func TotalDeaths(censuses []Census) DeathCounts {
	var total DeathCounts
	for _, c := range censuses {
		for _, count := range c.Deaths {
			total.Add(count.Cause, count.Deaths)
		}
	}
	return total
}

// RecentDeaths adds up the deaths of the last ten days, which is the longest life.
func RecentDeaths(censuses []Census) DeathCounts {
	return TotalDeaths(censuses[max(0, len(censuses)-10):])
}
