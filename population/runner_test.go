package population_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// homebody is a mind of one's own: it never leaves the den.
type homebody struct{}

func (homebody) Act(*world.Senses) world.Action { return world.Sleep }

func ExampleRunner_Live() {
	maker := func(context.Context, uint64) (world.Mind, error) { return homebody{}, nil }
	lives, err := population.Runner{}.Live(context.Background(), maker, world.Standard(), population.Seeds(1, 20))
	if err != nil {
		panic(err)
	}
	card := population.NewScorecard(lives)
	fmt.Println(card.Matings.Mean, "matings;", card.Deaths[world.ByThirst], "died of thirst")
	// Output: 0 matings; 20 died of thirst
}

func scoreTrials(t *testing.T, workers int, trials ...population.Trial) [][]world.Life {
	t.Helper()
	lives, err := population.Runner{Workers: workers}.Score(t.Context(), trials)
	if err != nil {
		t.Fatal(err)
	}
	return lives
}

func TestALifeDependsOnlyOnItsMindWorldAndSeed(t *testing.T) {
	grown := creature.Hatch(creature.Founder(), genome.Male, 5)
	founder, saved := population.GenomeCandidate(creature.Founder()), population.GenomeCandidate(creature.Founder())
	founder.HatchSeed, saved.State = 5, new(grown.State())
	var trials []population.Trial
	for _, mind := range []population.Candidate{founder, saved, {Baseline: "drives:noise=0.1"}} {
		trials = append(trials, population.Trial{Mind: mind, World: world.Standard(), Seeds: population.Seeds(3, 4)})
	}
	want := scoreTrials(t, 1, trials...)
	if !slices.Equal(want[0], want[1]) || slices.Equal(want[0], want[2]) {
		t.Errorf("a genome, its saved hatchling and a baseline lived %v", want)
	}

	message, err := msgpack.Marshal(trials)
	var received []population.Trial
	if err := errors.Join(err, msgpack.Unmarshal(message, &received)); err != nil {
		t.Fatal(err)
	}
	if got := scoreTrials(t, 8, received...); !reflect.DeepEqual(got, want) {
		t.Errorf("sent as a message to eight workers: %v, want %v", got, want)
	}
	trials[0].Seeds = trials[0].Seeds[3:]
	if got := scoreTrials(t, 1, trials[0]); got[0][0] != want[0][3] {
		t.Errorf("the last life alone: %v, want %v", got[0][0], want[0][3])
	}
}

func TestABadTrialFailsTheScoring(t *testing.T) {
	for want, trial := range map[string]population.Trial{
		"either a baseline or a genome": {World: world.Standard()},
		"no baseline is called":         {Mind: population.Candidate{Baseline: "zeus"}, World: world.Standard()},
		"genome":                        {Mind: population.Candidate{Genome: []byte("junk")}, World: world.Standard()},
		"world settings":                {Mind: population.Candidate{Baseline: "drives"}},
	} {
		trial.Seeds = []uint64{1}
		if _, err := (population.Runner{}).Score(t.Context(), []population.Trial{trial}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestScoringStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var lived atomic.Int32
	runner := population.Runner{Workers: 2, Progress: func() { lived.Add(1); cancel() }}
	trial := population.Trial{Mind: population.Candidate{Baseline: "random"}, World: world.Standard(), Seeds: population.Seeds(1, 1000)}
	if _, err := runner.Score(ctx, []population.Trial{trial}); !errors.Is(err, context.Canceled) || lived.Load() > 2 {
		t.Errorf("got %v after %d lives", err, lived.Load())
	}
}

func TestSeedsContinueAndDoNotOverlap(t *testing.T) {
	few, many := population.Seeds(1, 10), population.Seeds(1, 1000)
	all := slices.Sorted(slices.Values(append(population.Seeds(2, 1000), many...)))
	if !slices.Equal(few, many[:10]) || len(slices.Compact(all)) != 2000 {
		t.Error("more lives must extend the list, and the next seed must share none of it")
	}
}

func TestScorecardAndGap(t *testing.T) {
	lives := []world.Life{{Matings: 2, Steps: 500, Cause: world.ByThirst}, {Matings: 4, Steps: 1000, Cause: world.ByThirst}, {Matings: 9, Steps: 3000, Cause: world.ByOldAge}}
	card := population.NewScorecard(lives)
	// Student's t for two degrees of freedom is 4.3027.
	if m := card.Matings; m.Mean != 5 || math.Abs(m.SD-math.Sqrt(13)) > 1e-9 || math.Abs(m.CI95-4.3027*math.Sqrt(13.0/3)) > 1e-3 {
		t.Errorf("matings are %+v", m)
	}
	if card.Days != 3 || card.Steps != 4500 || card.Deaths[world.ByThirst] != 2 {
		t.Errorf("the card is %+v", card)
	}
	if gap := population.Matings.Gap(lives, []world.Life{{Matings: 1}, {Matings: 3}, {Matings: 8}}); gap != (population.Estimate{Mean: 1}) {
		t.Errorf("one more mating in every life is %+v", gap)
	}
	if one := population.NewScorecard(lives[:1]).Matings; one != (population.Estimate{Mean: 2}) {
		t.Errorf("one life is %+v", one)
	}
}
