package runs_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves/history"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
)

// seen is the ID of the genome of each creature that was met alive.
type seen map[population.ID]string

// watch lives some more days, and notes who is alive now and then.
func (s seen) watch(t *testing.T, f *runs.Folder, days int) {
	t.Helper()
	isles, _ := f.Run.(*islands.Run)
	for step, last := 0, f.Run.Progress().Days+days; f.Run.Progress().Days < last && !f.Run.Progress().Extinct; step++ {
		if savestest.NoError(t, f.Run.Advance(context.Background())); isles != nil || step%100 == 0 {
			for _, one := range f.Run.Standings().Living {
				s[one.ID] = one.Genome.ID()
			}
		}
	}
	savestest.NoError(t, f.Save())
}

func (s seen) check(t *testing.T, f *runs.Folder) {
	t.Helper()
	hatched := 0
	for id, want := range s {
		g, err := f.History.Genome(id)
		if savestest.NoError(t, err); g.ID() != want {
			t.Fatalf("creature %d has another genome", id)
		}
		if life, _ := f.History.Life(id); life.Origin == population.Hatched {
			hatched++
		}
	}
	if hatched < 3 {
		t.Fatalf("only %d hatched", hatched)
	}
}

func TestEveryGenomeIsKept(t *testing.T) {
	f, lived := savestest.CreateRun(t), seen{}
	lived.watch(t, f, 4)
	run := f.Run.(*wild.Run)
	for mothers := 0; mothers == 0; run.Step() {
		for _, m := range run.Standings().Living {
			if twin := run.Copy(run.Member(m.ID)); twin.Embryo != nil {
				mothers++
				_, err := run.Adopt(twin)
				savestest.NoError(t, err)
			}
		}
	}
	// Their young are among those that are also kept whole.
	for range 6 {
		_, err := run.Adopt(population.Individual{Genome: creature.Founder(), Generation: 63})
		savestest.NoError(t, err)
	}
	lived.watch(t, f, 7)
	lived.check(t, f)

	dead, err := f.Find("03")
	if savestest.NoError(t, err); run.Member(3) != nil || dead.Genome.ID() != lived[3] {
		t.Error("a dead founder was not found with its genome")
	}
}

func TestEveryGenomeIsKeptOnIslands(t *testing.T) {
	plan := populationtest.Plan(10)
	plan.Islands = population.Islands{Count: 2, MigrateEvery: 1, Migrants: 2}
	f, err := runs.Create(filepath.Join(t.TempDir(), "isles"), plan, 1)
	savestest.NoError(t, err)
	lived := seen{}
	lived.watch(t, f, 4)
	f = savestest.Reopen(t, f)
	lived.watch(t, f, 3)
	lived.check(t, f)
}

func TestGenomesAreKeptAgainAfterTheHistoryIsLost(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.LiveAndSave(t, f, 5)
	savestest.NoError(t, f.Close())
	savestest.NoError(t, os.Remove(filepath.Join(f.Dir, history.File)))
	f, lived := savestest.Reopen(t, f), seen{}
	lived.watch(t, f, 3)
	lived.check(t, f)
	if !strings.Contains(f.KeptSince(), "day 5") {
		t.Errorf("it says %q", f.KeptSince())
	}
}
