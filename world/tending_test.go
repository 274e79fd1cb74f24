package world

import "testing"

func TestATendedWorldBreedsOnlyUntilItIsFull(t *testing.T) {
	most := func(tended bool) (most int) {
		s := must(Named("garden")).Shared(10)
		if s.Life.Tended = tended; !tended {
			s.Resources.Regrowth = tendedRegrowth / One
		}
		w := colony(s, 1, forager{})
		for range 8 * DaySteps {
			run(t, w, 1, forager{})
			most = max(most, w.Population())
		}
		return most
	}
	// Those that conceive in one step may overshoot.
	tended, wild := most(true), most(false)
	expect(t, tended >= 20 && tended <= 22 && wild > 30, "twice the founders, where the food would feed more", tended, wild)
}

func TestTendingLeavesALoneLifeAlone(t *testing.T) {
	tended := must(Named("garden"))
	wild := tended
	wild.Life.Tended = false
	for seed := range uint64(5) {
		expect(t, must(Live(tended, seed, forager{})) == must(Live(wild, seed, forager{})), "the same life", seed)
	}
}
