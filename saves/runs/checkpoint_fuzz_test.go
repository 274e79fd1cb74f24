package runs_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/population/trial"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/world"
)

// fewSteps is how long a run is followed once it has been accepted.
const fewSteps = 6

// hastyExecutor makes up lives in no time, and lives jobs for a moment at most.
type hastyExecutor struct{}

func (hastyExecutor) Score(_ context.Context, trials []population.Trial) (lives [][]world.Life, _ error) {
	for i, trial := range trials {
		lives = append(lives, slices.Repeat([]world.Life{{Matings: i % 3, Steps: 1, Cause: world.ByThirst}}, len(trial.Seeds)))
	}
	_, err := trials[0].Mind.Maker()
	return lives, err
}

func (hastyExecutor) Execute(ctx context.Context, jobs []islands.Job) ([]islands.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
	defer cancel()
	return islands.Local{Workers: 1}.Execute(ctx, jobs)
}

// carryOn advances a run a little and looks at it as a report does.
func carryOn(t *testing.T, plan population.Plan, run population.Run) {
	advances := fewSteps
	switch run := run.(type) {
	case *trial.Run:
		run.UseScorer(hastyExecutor{})
		advances = 1
	case *islands.Run:
		run.UseExecutor(hastyExecutor{})
		advances = 1
	}
	for range advances {
		standings := run.Standings()
		for _, one := range slices.Concat(standings.Champions, standings.Living) {
			one.Genome.Looks(one.Sex)
		}
		if run.Progress().Population > 100 || run.Advance(t.Context()) != nil {
			return
		}
	}
	reopens(t, plan, run)
}

// reopens fails a run that could be saved only to be lost.
func reopens(t *testing.T, plan population.Plan, run population.Run) {
	_, again, err := runs.DecodeCheckpoint(packedtest.Encode(t, runs.CheckpointOf(plan, run)))
	if err != nil {
		t.Fatalf("its checkpoint does not open: %v", err)
	}
	again.Close()
}

// beforeMidnight moves a checkpoint's clocks on, so that a few steps end a day.
func beforeMidnight(t testing.TB, plan population.Plan, run population.Run, clock string, day int) *packedtest.Tree {
	return packedtest.Parse(t, packedtest.Parse(t, runs.CheckpointOf(plan, run)).Set(t, clock, day*world.DaySteps-fewSteps/2))
}

// wildCheckpoint has mutations, a visitor, an egg that is due and another in its mother.
func wildCheckpoint(t testing.TB) *packedtest.Tree {
	plan := populationtest.Plan(4)
	plan.Settings.World, _ = world.Named("garden")
	plan.Settings.World.Size, plan.Settings.World.Life.IncubationSteps = 12, 2*world.DaySteps
	plan.Founders = append(plan.Founders, populationtest.Ageless(t))
	wild, err := wild.New(plan, 1)
	savestest.NoError(t, err)
	defer wild.Close()
	for laid := false; !laid; {
		if wild.Progress().Extinct {
			t.Fatal("nobody laid an egg")
		}
		laid = slices.ContainsFunc(wild.Step(), func(e world.Event) bool { return e.Kind == world.Laid })
	}
	traveller, err := saves.Decode(savestest.CreatureFile(savestest.TravellerContent(t).Edited(nil)))
	savestest.NoError(t, err)
	_, err = wild.Adopt(traveller.AsIndividual())
	savestest.NoError(t, err)
	_, err = wild.Invite("random")
	savestest.NoError(t, err)
	return beforeMidnight(t, plan, wild, ".*.World.Now", wild.Progress().Days+4)
}

// islandsCheckpoint has migrants at sea.
func islandsCheckpoint(t testing.TB) *packedtest.Tree {
	plan := populationtest.Plan(2)
	plan.Settings.World.Size = world.MinSize
	plan.Settings.World.Dangers, plan.Islands = world.Dangers{}, population.Islands{Count: 2, MigrateEvery: 1, Migrants: 1}
	islands, err := islands.New(plan, 1)
	savestest.NoError(t, err)
	savestest.NoError(t, islands.Advance(t.Context()))
	if len(islands.TakeRecords().Migrations) == 0 {
		t.Fatal("nobody set sail")
	}
	return beforeMidnight(t, plan, islands, ".*.Islands.*.State.World.Now", 2)
}

func trialCheckpoint(t testing.TB) *packedtest.Tree {
	plan := savestest.TinyPlan(t, trial.LeastBrood)
	plan.By = population.ByTrial
	run, err := trial.Start(plan, 1)
	savestest.NoError(t, err)
	run.UseScorer(hastyExecutor{})
	savestest.NoError(t, run.Advance(t.Context()))
	return packedtest.Parse(t, runs.CheckpointOf(plan, run))
}

// FuzzCheckpoint alters the checkpoint of each kind of run.
func FuzzCheckpoint(f *testing.F) {
	kinds := []*packedtest.Tree{wildCheckpoint(f), islandsCheckpoint(f), trialCheckpoint(f)}
	for kind, content := range kinds {
		if _, _, err := runs.DecodeCheckpoint(content.Edited(nil)); err != nil {
			f.Fatal(err)
		}
		for _, edits := range packedtest.Seeds() {
			f.Add(uint8(kind), edits)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, edits []byte) {
		plan, run, err := runs.DecodeCheckpoint(kinds[int(kind)%len(kinds)].Edited(edits))
		if err != nil {
			return
		}
		defer run.Close()
		if populationtest.Small(plan) {
			carryOn(t, plan, run)
		}
	})
}
