package cluster

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/islands"
	"savannah/world"
)

func TestBatchesPutEveryLifeInItsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var trials []population.Trial
		var lives [][]world.Life
		for i, count := range rapid.SliceOfN(rapid.IntRange(0, 700), 0, 6).Draw(t, "lives") {
			trials, lives = append(trials, population.Trial{Seeds: population.Seeds(uint64(i), count)}), append(lives, make([]world.Life, count))
		}
		for e := range batches(trials, lives, func() int { return rapid.IntRange(0, 50).Draw(t, "cores") }) {
			r, size := new(result), 0
			for _, trial := range e.Trials {
				r.Lives, size = append(r.Lives, marked(trial.Seeds)), size+len(trial.Seeds)
			}
			if err := e.check(r); err != nil || size < 1 || size > mostLives {
				t.Fatalf("a job of %d lives: %v", size, err)
			}
			e.deliver(r)
		}
		for i, trial := range trials {
			if !slices.Equal(lives[i], marked(trial.Seeds)) {
				t.Fatalf("trial %d has the wrong lives", i)
			}
		}
	})
}

// marked makes lives that can be told apart by their seeds.
func marked(seeds []uint64) (lives []world.Life) {
	for _, seed := range seeds {
		lives = append(lives, world.Life{Steps: int(seed >> 33)})
	}
	return lives
}

func TestAResultThatDoesNotFitIsRefused(t *testing.T) {
	j := job{Trials: []population.Trial{{Seeds: []uint64{1, 2}}}}
	for _, r := range []result{{}, {Lives: [][]world.Life{{{}}}}, {Lives: [][]world.Life{{{}, {}}}, Islands: make([]islands.Result, 1)},
		{Lives: [][]world.Life{{{}, {Cause: 200}}}}} {
		if j.check(&r) == nil {
			t.Errorf("%+v was accepted", r)
		}
	}
}

func TestAWorkersFailureCannotCommandTheTerminal(t *testing.T) {
	if err := new(job).check(&result{Failure: "no\x1b[2Jgood"}); err == nil || err.Error() != "no [2Jgood" {
		t.Errorf("got %q", err)
	}
}

func TestAnIslandThatComesBackDamagedIsNotKept(t *testing.T) {
	c := newSampleMessages(t)
	results := packedtest.Parse(t, c.results)
	for path, value := range map[string]any{
		".Islands.*.State": nil, ".Islands.*.Records.Censuses": nil, ".Islands.*.Records.Censuses.*.Day": -7, ".Islands.*.Standings.Living.*.Genome": nil,
	} {
		r := must(c.jobs.read(must(pack(results.Set(t, path, value)))))
		if c.advance(t, func([]islands.Job) ([]islands.Result, error) { return r.Islands, nil }) == nil {
			t.Errorf("%s was accepted as %v", path, value)
		}
	}
}

func TestAWorkerClaimsASensibleNumberOfCores(t *testing.T) {
	for cores, want := range map[int]bool{-1: false, 8: true, math.MaxInt: false} {
		if _, ok := readIdentity(identity{Cores: cores}.marshal()); ok != want {
			t.Errorf("%d cores: %v", cores, ok)
		}
	}
}
