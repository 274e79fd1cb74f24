package runs_test

import (
	"context"
	"testing"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/population/trial"
	"savannah/population/wild"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/world"
)

// frozenOnly fails a test if it is given a genome that may learn.
type frozenOnly struct{ *testing.T }

func (t frozenOnly) Score(ctx context.Context, trials []population.Trial) ([][]world.Life, error) {
	for _, trial := range trials {
		if trial.Mind.Genome != nil && !trial.Mind.NoLearning {
			t.Fatal("a genome was tried with learning")
		}
	}
	return population.Runner{}.Score(ctx, trials)
}

func createWithoutLearning(t *testing.T, plan population.Plan) *runs.Folder {
	plan.NoLearning = true
	f, err := runs.Create(t.TempDir(), plan, 1)
	savestest.NoError(t, err)
	return savestest.Reopen(t, f)
}

func TestNobodyLearnsOnIslandsWithoutLearning(t *testing.T) {
	plan := populationtest.Plan(10)
	plan.Islands = population.Islands{Count: 2, MigrateEvery: 5, Migrants: 2}
	run := createWithoutLearning(t, plan).Run.(*islands.Run)
	savestest.NoError(t, run.Advance(t.Context()))
	home, err := run.Home(run.Standings().Living[0].ID)
	savestest.NoError(t, err)
	defer home.Close()
	for _, m := range home.Members() {
		if !m.Creature.Brain().State().Frozen {
			t.Errorf("creature %d, %s, can learn", m.ID, m.Origin)
		}
	}
	learners := savestest.CreateRun(t).Run.(*wild.Run)
	guest, err := learners.Adopt(home.Copy(home.Members()[0]))
	if err != nil || guest.Creature.Brain().State().Frozen {
		t.Errorf("it cannot learn in another run either (%v)", err)
	}
}

func TestNobodyLearnsInTrialsWithoutLearning(t *testing.T) {
	plan := populationtest.Plan(4)
	plan.By = population.ByTrial
	run := createWithoutLearning(t, plan).Run.(*trial.Run)
	run.UseScorer(frozenOnly{t})
	savestest.NoError(t, run.Advance(t.Context()))
}
