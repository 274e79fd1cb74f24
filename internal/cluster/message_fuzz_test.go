package cluster

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// executorFunc is an Executor that answers every set of jobs in one way.
type executorFunc func([]islands.Job) ([]islands.Result, error)

func (executor executorFunc) Execute(_ context.Context, jobs []islands.Job) ([]islands.Result, error) {
	return executor(jobs)
}

// sampleMessages is a job of each kind and the results, for two tiny islands
// that are a few steps from the end of their second day.
type sampleMessages struct {
	plan           population.Plan
	islands        []byte // their state before the job
	trials, jobs   job
	lives, results result
}

func newSampleMessages(t testing.TB) *sampleMessages {
	g := genometest.Sample(t)
	c := &sampleMessages{plan: populationtest.Plan(2)}
	small := &c.plan.Settings.World
	small.Size, small.Dangers, c.plan.Islands = world.MinSize, world.Dangers{}, population.Islands{Count: 2, MigrateEvery: 1, Migrants: 1}
	run := must(islands.New(c.plan, 1))
	if err := run.Advance(t.Context()); err != nil || len(run.TakeRecords().Migrations) == 0 {
		t.Fatalf("nobody migrated: %v", err)
	}
	c.islands = packedtest.Parse(t, run.State()).Set(t, ".Islands.*.State.World.Now", 2*world.DaySteps-3)
	err := c.advance(t, func(jobs []islands.Job) ([]islands.Result, error) {
		c.jobs.Islands = jobs
		c.results = must(execute(t.Context(), must(pack(&c.jobs))))
		return c.results.Islands, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	grown, deadly := population.GenomeCandidate(g), *small
	grown.State, deadly.Dangers = new(creature.Hatch(g, genome.Male, 1).State()), world.Dangers{GroundPredators: 10, Hazards: 10, Damage: 10}
	c.trials.Trials = []population.Trial{{Mind: grown, World: deadly, Seeds: []uint64{1}}, {Mind: population.Candidate{Baseline: "posh:latch=strict"}, World: deadly, Seeds: []uint64{2}}}
	c.lives = must(execute(t.Context(), must(pack(&c.trials))))
	return c
}

// advance gives the islands to an Executor, and sees that what it makes of them can be reported and resumed.
func (c *sampleMessages) advance(t testing.TB, executor executorFunc) error {
	resume := func(state []byte) *islands.Run {
		return must(islands.Resume(c.plan, packed.NewDecoder(state).Decode, 1))
	}
	run := resume(c.islands)
	run.UseExecutor(executor)
	if err := run.Advance(t.Context()); err != nil {
		return err
	}
	standings := resume(packedtest.Encode(t, run.State())).Standings()
	for _, one := range slices.Concat(standings.Champions, standings.Living) {
		one.Genome.Looks(one.Sex)
	}
	for _, one := range standings.Living {
		if home, err := run.Home(one.ID); err == nil {
			home.Step()
			home.Close()
		}
	}
	return nil
}

// work is a worker's part, for a job that can be done in a moment.
func work(t *testing.T, payload []byte) error {
	var j job
	if payloadEnvelope.Read(payload, &j) == nil && (slices.ContainsFunc(j.Islands, func(s islands.Job) bool { return !populationtest.Small(s.Plan) }) ||
		slices.ContainsFunc(j.Trials, func(trial population.Trial) bool { return trial.World.Side() > 30 })) {
		return nil
	}
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err := execute(ctx, payload)
	return err
}

// FuzzMessages alters each kind of message, and gives it to the side that reads it.
func FuzzMessages(f *testing.F) {
	c := newSampleMessages(f)
	kinds := []struct {
		content *packedtest.Tree
		read    func(t *testing.T, payload []byte) error
	}{
		{packedtest.Parse(f, c.trials), work},
		{packedtest.Parse(f, c.jobs), work},
		{packedtest.Parse(f, c.lives), func(_ *testing.T, payload []byte) error {
			r, err := c.trials.read(payload)
			if err == nil {
				population.NewScorecard(slices.Concat(r.Lives...))
			}
			return err
		}},
		{packedtest.Parse(f, c.results), func(t *testing.T, payload []byte) error {
			r, err := c.jobs.read(payload)
			if err != nil {
				return err
			}
			return c.advance(t, func([]islands.Job) ([]islands.Result, error) { return r.Islands, nil })
		}},
	}
	for kind := range kinds {
		for _, edits := range packedtest.Seeds() {
			f.Add(uint8(kind), edits)
		}
	}
	f.Add(uint8(len(kinds)), identity{"desk:1-abcd", "v1/1/00", 2}.marshal())
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		if kind %= uint8(len(kinds) + 1); int(kind) == len(kinds) {
			if b, ok := readIdentity(data); ok && 2*b.Cores < b.Cores { // the jobs that a coordinator keeps out
				t.Errorf("%+v was accepted", b)
			}
			return
		}
		err := kinds[kind].read(t, must(pack(kinds[kind].content.Edited(data))))
		if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("the message is unfit for a terminal: %q", err)
		}
	})
}
