package baseline_test

import (
	"slices"
	"testing"

	"savannah/baseline/mechanism"
	"savannah/world"
)

// acts gives one mind a run of scenes, and returns its last action.
func acts(t *testing.T, mind world.Mind, scenes ...map[string]uint8) (last string) {
	for _, changes := range scenes {
		last = mind.Act(scene(t, changes)).String()
	}
	return last
}

func level(mind world.Mind, name string) float32 {
	all := mind.(mechanism.Mind).Activations(nil)
	return all[slices.IndexFunc(all, func(a mechanism.Activation) bool { return a.Name == name })].Level
}

func TestHosAgentsAnswerPlainSituations(t *testing.T) {
	for want, changes := range map[string]map[string]uint8{
		"drink":       {"hydration": 60, "water.here": 255},
		"eat-cereal":  {"carbohydrate": 60, "cereal.here": 255},
		"eat-fruit":   {"hydration": 60, "fruit.here": 255},
		"rest":        {"fatigue": 200, "den.here": 255},
		"move.e":      {"temperature": 30, "warmth.e": 126},
		"move.w":      {"temperature": 230, "shade.w": 126},
		"play":        {"winter": 255, "stone.here": 255},
		"move-fast.e": {"air-predator.w": 255},
	} {
		for _, name := range []string{"static-threshold", "winner-takes-all", "voting"} {
			if did := acts(t, named(t, name)(1), changes); did != want {
				t.Errorf("%s, sensing %v, did %s and not %s", name, changes, did, want)
			}
		}
	}
}

func TestOnlyTheStaticThresholdDrinksUntilFull(t *testing.T) {
	parched, hungrier := map[string]uint8{"hydration": 60, "water.here": 255}, map[string]uint8{"hydration": 178, "carbohydrate": 100, "water.here": 255}
	if acts(t, named(t, "static-threshold")(1), parched, hungrier) != "drink" {
		t.Error("it stopped before it was full")
	}
	if acts(t, named(t, "static-threshold")(1), hungrier) == "drink" {
		t.Error("it started above its threshold")
	}
	if acts(t, named(t, "winner-takes-all")(1), parched, hungrier) == "drink" {
		t.Error("winner-takes-all drank on though hunger had overtaken thirst")
	}
}

func TestVotingWeighsApplesByTheirRate(t *testing.T) {
	for rate, want := range map[uint8]string{100: "move.w", 200: "move.e"} {
		// Both needs are alike, and water, mushroom and apple are equally near.
		tasting := map[string]uint8{"hydration": 90, "carbohydrate": 90, "fruit.here": 255}
		choosing := map[string]uint8{"hydration": 90, "carbohydrate": 90, "ate": rate, "drank": rate, "fruit.e": 170, "water.w": 170, "cereal.w": 170}
		if did := acts(t, named(t, "voting")(1), tasting, choosing); did != want {
			t.Errorf("with apples worth %d/255 it did %s, not %s", rate, did, want)
		}
	}
}

func TestTheCorrectionStopsAnAgentLingeringInWater(t *testing.T) {
	inWater := func(hydration uint8) map[string]uint8 {
		return map[string]uint8{"hydration": hydration, "carbohydrate": 130, "water.here": 255}
	}
	for name, drinksAgain := range map[string]bool{"winner-takes-all": true, "winner-takes-all:correction=on": false} {
		if did := acts(t, named(t, name)(1), inWater(100), inWater(175), inWater(150)); (did == "drink") != drinksAgain {
			t.Errorf("%s did %s", name, did)
		}
	}
}

func TestFearRisesHoldsAndFades(t *testing.T) {
	mind := named(t, "posh-emotions")(1)
	acts(t, mind, map[string]uint8{"ground-predator.w": 255})
	var fear []float32
	for range 120 {
		fear = append(fear, level(mind, "fear"))
		acts(t, mind, nil)
	}
	if !(fear[0] < fear[3] && fear[3] <= fear[10] && fear[30] < fear[10]/2 && fear[119] < 0.01) {
		t.Errorf("fear ran %v", fear)
	}
	if mood := level(mind, "mood"); mood >= 0.5 {
		t.Errorf("the mood outlasting a fright is %v", mood)
	}
}

func TestMoodFiltersEmotionsAndEmotionsMoveThePlan(t *testing.T) {
	after := func(event string) (fear float32) {
		mind := named(t, "posh-emotions")(1)
		acts(t, mind, slices.Repeat([]map[string]uint8{{event: 255}}, 300)...)
		acts(t, mind, map[string]uint8{"ground-predator.w": 255})
		return level(mind, "fear")
	}
	if glad, glum := after("petted"), after("slapped"); glad >= glum {
		t.Errorf("one fright gives fear %v in a good mood and %v in a bad one", glad, glum)
	}
	scans := func(name string) (count int) {
		mind := named(t, name)(1)
		for range 60 {
			if acts(t, mind, map[string]uint8{"hurt": 255}); level(mind, "scan") > 0 {
				count++
			}
		}
		return count
	}
	if calm, afraid := scans("posh"), scans("posh-emotions"); afraid <= calm {
		t.Errorf("it scans %d times afraid and %d calm", afraid, calm)
	}
}

func TestHalperinStopsLandingOnWhatLedNowhere(t *testing.T) {
	afar, there := map[string]uint8{"hydration": 100, "landmark.e": 170}, map[string]uint8{"hydration": 100, "landmark.here": 255}
	for name, stillLands := range map[string]bool{"halperin": false, "halperin:learning=off": true} {
		mind := named(t, name)(1)
		for range 4 {
			acts(t, mind, append([]map[string]uint8{afar}, slices.Repeat([]map[string]uint8{there}, 12)...)...)
		}
		if acts(t, mind, afar); (level(mind, "land") > 0) != stillLands {
			t.Errorf("%s: landing on a landmark is %v after four found no water", name, !stillLands)
		}
	}
}

func TestTheLaterMechanismsLiveInBothWorlds(t *testing.T) {
	steps := func(name, worldName string) (total int) {
		for seed := range uint64(8) {
			total += live(t, worldName, seed, named(t, name)(seed)).Steps
		}
		return total
	}
	for _, worldName := range []string{"garden", "valley"} {
		floor := steps("random", worldName)
		for _, name := range []string{"posh-emotions", "static-threshold", "winner-takes-all", "voting", "halperin", "planner"} {
			if lived := steps(name, worldName); lived < floor*3/2 {
				t.Errorf("in the %s, %s lived %d steps and random %d", worldName, name, lived, floor)
			}
		}
	}
}

// The figures in docs/experiments.md rest on the valley and these minds as they are.
func TestTheLaterMechanismsActAsWhenTheyWereScored(t *testing.T) {
	for name, want := range map[string]string{
		"static-threshold": "35f1a81bcff8cd84",
		"winner-takes-all": "cdba01b167c7611b",
		"voting":           "3c545d1c7db41051",
		"halperin":         "27358869c5a20089",
		"planner":          "070813eaa9f5276f",
		"program":          "c609eee756189554",
	} {
		if got := fingerprint(t, name, "valley", 3); got != want {
			t.Errorf("%s has changed in the valley, to %s: run the experiments again", name, got)
		}
	}
}
