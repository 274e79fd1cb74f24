package baseline_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"savannah/baseline"
	"savannah/baseline/mechanism"
	"savannah/baseline/tyrrell"
	"savannah/world"
)

func ExampleNamed() {
	maker, err := baseline.Named("drives")
	if err != nil {
		panic(err)
	}
	const seed = 1
	life, err := world.Live(world.Standard(), seed, maker(seed))
	if err != nil {
		panic(err)
	}
	fmt.Println(life.Matings, "matings in", life.Steps, "steps; cause of death:", life.Cause)
	// Output: 7 matings in 1158 steps; cause of death: injury
}

// scene is what a contented animal senses at midday, with some changes.
func scene(t testing.TB, changes map[string]uint8) *world.Senses {
	levels := map[string]uint8{
		"always": 255, "fat": 180, "carbohydrate": 180, "protein": 180, "hydration": 185, "temperature": 128,
		"cleanliness": 255, "health": 255, "since-predator": 255, "den-distance": 36, "heading.n": 255, "recalled-den.s": 255,
	}
	maps.Copy(levels, changes)
	senses := new(world.Senses)
	for name, level := range levels {
		sense, known := world.SenseNamed(name)
		if !known {
			t.Fatalf("no sense is called %s", name)
		}
		senses.Levels[sense] = level
	}
	return senses
}

// soon returns what a fresh mind does in a few steps of one scene.
func soon(t *testing.T, name string, changes map[string]uint8) (actions []string) {
	mind, senses := named(t, name)(1), scene(t, changes)
	for range 6 {
		actions = append(actions, mind.Act(senses).String())
	}
	return actions
}

func TestEveryMechanismAnswersPlainSituations(t *testing.T) {
	for want, changes := range map[string]map[string]uint8{
		"mate":        {"courted": 255, "partner.here": 255},
		"court":       {"partner.here": 255},
		"move.e":      {"partner.e": 255},
		"drink":       {"hydration": 30, "water.here": 200},
		"eat-fruit":   {"protein": 30, "fruit.here": 200},
		"clean":       {"cleanliness": 60},
		"sleep":       {"nightfall": 255, "darkness": 255, "den.here": 255, "den-distance": 0},
		"move.s":      {"nightfall": 250, "darkness": 128},
		"freeze":      {"ground-predator.w": 255, "shelter.here": 250},
		"move-fast.e": {"air-predator.w": 255},
	} {
		for _, name := range []string{"drives", "lorenz", "maes", "hds", "free-flow", "posh"} {
			if did := soon(t, name, changes); !slices.Contains(did, want) {
				t.Errorf("%s, sensing %v, did %v and never %s", name, changes, did, want)
			}
		}
	}
}

// This is the thesis's case for free flow: with a hazard between it and its
// goal, one animal finds a move that serves both systems and the other backs off.
func TestOnlyFreeFlowCompromises(t *testing.T) {
	blocked := map[string]uint8{"hydration": 40, "water.n": 170, "hazard.n": 255}
	forward := func(action string) bool { return action == "move.ne" || action == "move.nw" }
	if did := soon(t, "free-flow", blocked); !forward(did[0]) {
		t.Errorf("free flow did %v", did)
	}
	if did := soon(t, "hds", blocked); slices.ContainsFunc(did, forward) {
		t.Errorf("hds did %v", did)
	}
}

func TestLatches(t *testing.T) {
	// Thirst starts a drink, is partly quenched, and then the water runs out with more in sight.
	story := []map[string]uint8{
		{"hydration": 30, "water.here": 200},
		{"hydration": 150, "water.here": 200},
		{"hydration": 150, "water.e": 200},
	}
	for latch, want := range map[string][]bool{"none": {true, false, false}, "strict": {true, true, true}, "flexible": {true, true, false}} {
		mind := named(t, "posh:latch="+latch)(1).(mechanism.Mind)
		var held []bool
		for _, changes := range story {
			mind.Act(scene(t, changes))
			held = append(held, slices.ContainsFunc(mind.Activations(nil), func(a mechanism.Activation) bool { return a.Name == "drink" && a.Level > 0 }))
		}
		if !slices.Equal(held, want) {
			t.Errorf("latch %s held %v, want %v", latch, held, want)
		}
	}
}

func TestAnySensesGiveAnActionAndSoundActivations(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		mind := named(t, rapid.SampledFrom(baseline.Names()).Draw(r, "mind"))(rapid.Uint64().Draw(r, "seed"))
		var senses world.Senses
		for _, level := range rapid.SliceOfN(rapid.Uint16(), 1, 300).Draw(r, "changes") {
			senses.Levels[int(level)%world.SenseCount] = rapid.Uint8().Draw(r, "level")
			if action := mind.Act(&senses); int(action) >= world.ActionCount {
				r.Fatalf("chose action %d", action)
			}
		}
		if handBuilt, ok := mind.(mechanism.Mind); ok {
			for _, a := range handBuilt.Activations(nil) {
				if finite := math.Abs(float64(a.Level)) <= math.MaxFloat32; a.Name == "" || !finite {
					r.Fatalf("has the activation %+v", a)
				}
			}
		}
	})
}

func TestThinkingAllocatesNothing(t *testing.T) {
	senses := scene(t, map[string]uint8{"hydration": 90, "water.e": 100, "hazard.n": 255, "air-predator.s": 85})
	for _, name := range append(baseline.Names(), "drives:noise=0.2") {
		mind := named(t, name)(1)
		if allocations := testing.AllocsPerRun(50, func() { mind.Act(senses) }); allocations != 0 {
			t.Errorf("%s allocates %v times a step", name, allocations)
		}
	}
}

func TestNamesAndOptions(t *testing.T) {
	named(t, "POSH:Latch=Strict")
	for name, want := range map[string]string{
		"zeus":             "choose from",
		"hds:noise=1":      "takes no option",
		"drives:":          "drives:noise=VALUE",
		"drives:latch=1":   "drives:noise=VALUE",
		"drives:noise=-1":  "from 0 to",
		"drives:noise=NaN": "from 0 to",
		"posh:latch=loose": "flexible, strict, none",
	} {
		if _, err := baseline.Named(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want an error with %q", name, err, want)
		}
	}
}

func TestFreeFlowTakesWeightsOfOnesOwn(t *testing.T) {
	celibate := named(t, "free-flow:weights=flank=0.4,Reproduce.Motive=0")
	courted := scene(t, map[string]uint8{"courted": 255})
	if celibate(1).Act(courted) == world.Mate || named(t, "free-flow")(1).Act(courted) != world.Mate {
		t.Error("a changed weight must change that mind, and not the default one")
	}
	if named(t, tyrrell.DefaultWeights().Name())(1).Act(courted) != world.Mate {
		t.Error("the default weights, written out, make another mind")
	}
	for _, changes := range []string{"lust=1", "flank", "flank=-1", "flank=nan"} {
		if _, err := baseline.Named("free-flow:weights=" + changes); err == nil {
			t.Errorf("%s was accepted", changes)
		}
	}
}

// BenchmarkLives times whole lone lives, the world included.
func BenchmarkLives(b *testing.B) {
	for _, name := range baseline.Names() {
		b.Run(name, func(b *testing.B) {
			maker, steps := named(b, name), 0
			for seed := uint64(0); b.Loop(); seed++ {
				steps += live(b, "standard", seed, maker(seed)).Steps
			}
			b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "steps/s")
		})
	}
}
