package baseline_test

import (
	"flag"
	"testing"

	"savannah/baseline/internal/taste"
	"savannah/world"
)

var berryLives = flag.Uint64("berry-lives", 60, "lives of each mind in TestLearningPaysAmongBerries")

// meanMatings scores a baseline from which some colours of food are hidden.
func meanMatings(t *testing.T, name, worldName string, hidden func(*world.World, world.Colour) bool) float64 {
	settings, err := world.Named(worldName)
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for seed := range *berryLives {
		var w *world.World
		mind := named(t, name)(seed)
		w, _, err = world.NewLone(settings, seed, mindFunc(func(s *world.Senses) world.Action {
			shown := *s
			taste.Hide(&shown, func(c world.Colour) bool { return hidden(w, c) })
			return mind.Act(&shown)
		}))
		if err != nil {
			t.Fatal(err)
		}
		life, over := world.Life{}, false
		for !over {
			life, over = world.Ended(w.Step())
		}
		total += life.Matings
	}
	return float64(total) / float64(*berryLives)
}

func TestLearningPaysAmongBerries(t *testing.T) {
	none, all := func(*world.World, world.Colour) bool { return false }, func(*world.World, world.Colour) bool { return true }
	standard, plain := meanMatings(t, "free-flow", "standard", none), meanMatings(t, "free-flow", "berries", none)
	learner := meanMatings(t, "free-flow-learning", "berries", none)
	oracle, hunter := meanMatings(t, "free-flow", "berries", (*world.World).Poisonous), meanMatings(t, "free-flow", "berries", all)
	onlyRed := meanMatings(t, "free-flow", "berries", func(_ *world.World, c world.Colour) bool { return c != world.Red })
	t.Logf("standard %.2f; in berries: oracle %.2f, learner %.2f, plain %.2f, only prey %.2f, only red %.2f", standard, oracle, learner, plain, hunter, onlyRed)
	if oracle < 0.75*standard || learner < 0.65*standard {
		t.Error("one that knows or learns the poisons should live much as in the standard world")
	}
	if learner < 2*max(plain, hunter, onlyRed) {
		t.Error("no fixed diet should come near learning")
	}
}

func TestTheTableChangesNothingWhereColourMeansNothing(t *testing.T) {
	if fingerprint(t, "free-flow-learning", "standard", 10) != fingerprint(t, "free-flow", "standard", 10) {
		t.Error("free-flow-learning should live free-flow's lives in the standard world")
	}
}

// Scores in berries rest on its calibration. If this fails, undo the change.
func TestBerriesIsFrozen(t *testing.T) {
	if got := fingerprint(t, "free-flow-learning", "berries", 20); got != "0b55867af606d202" {
		t.Errorf("berries, or its rival, has changed: %s", got)
	}
}
