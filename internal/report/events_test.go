package report

import (
	"math"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves/history"
)

func TestCrashesAreFoundDeepestFirst(t *testing.T) {
	var censuses []population.Census
	for i, alive := range []int{100, 110, 60, 120, 80, 50, 55, 45, 90, 100, 100, 100, 100, 100, 100, 100, 100, 200, 20, 30} {
		censuses = append(censuses, population.Census{Day: i + 1, Population: alive, Deaths: population.DeathCounts{{Cause: "vomiting", Deaths: 1}}})
	}
	const cause = ", chiefly from overeating."
	got := crashEvents(censuses)
	if len(got) != 2 || got[0].Text != "the population began to crash, from 200 to 20 in 1 day"+cause ||
		got[1].Day != 5 || got[1].Text != "the population began to crash, from 120 to 45 in 4 days"+cause {
		t.Errorf("the crashes are %+v", got)
	}
	if got := crashEvents(censuses[:5]); got != nil {
		t.Errorf("a dip gave %+v", got)
	}
}

func TestAHatchlingHasHalfOfEachParentsStock(t *testing.T) {
	// On two islands, numbers 1 to 4 are of the first genome and 5 to 8 of the second.
	s := newStocks(population.Plan{Founders: []*genome.Genome{creature.Founder(), creature.Champion()}, Islands: population.IslandsOf(2)}, 1)
	for _, p := range []population.Pedigree{
		{ID: 4, Origin: population.Founded}, {ID: 5, Origin: population.Founded}, {ID: 9, Origin: population.Adopted, Name: "Kito"},
		{ID: 10, Origin: population.Hatched, Mother: 4, Father: 5}, {ID: 11, Origin: population.Hatched, Mother: 10, Father: 9},
	} {
		s.count(&history.Life{Pedigree: p}, 0, int(p.ID/11)) // only the last is alive
	}
	for i, want := range []float64{0.25, 0.25, 0.5} {
		if got := s.shareNow(i); math.Abs(got-want) > 1e-6 {
			t.Errorf("%s has %v", s.all[i].Name, got)
		}
	}
}
