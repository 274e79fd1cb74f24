package world

import (
	"math"
	"testing"
)

func hungry(w *World, species Species) (count float64) {
	for a := range w.Animals() {
		if a.Species == species && a.Eager {
			count++
		}
	}
	return count
}

// checkHunger passes time without moving anything, and compares the hungry predators with the settings.
func checkHunger(t *testing.T, w *World) {
	t.Helper()
	const spells = 200
	s := w.settings
	for species, multiple := range map[Species]float64{GroundPredatorAnimal: s.Dangers.GroundPredators, AirPredatorAnimal: s.Dangers.AirPredators} {
		want, total := 2*0.9*multiple*float64(s.Side()*s.Side())/625, 0.0
		for range spells {
			w.society.regroup(w)
			got := hungry(w, species)
			expect(t, math.Abs(got-want) < 1, "within one of the settings at all times", species, got, want)
			total, w.now = total+got, w.now+regroupSteps
		}
		near(t, "mean number of hungry predators", total/spells, want, 0.02)
	}
}

func TestHungryPredatorsFollowTheSettings(t *testing.T) {
	for _, population := range []int{2, 20, 30, 75, 200, 1000} {
		for seed, multiple := range []float64{1, 1, 1, 0, 0.1, 7} {
			s := Standard().Shared(population)
			s.Dangers.GroundPredators *= multiple
			checkHunger(t, must(New(s, uint64(seed))))
		}
	}
}

func TestASavedWorldWithoutPredatorsGetsThem(t *testing.T) {
	state := must(New(Standard().Shared(30), 3)).State()
	state.Animals = nil
	checkHunger(t, must(Restore(state, nil)))
}
