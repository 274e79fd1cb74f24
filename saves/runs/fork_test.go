package runs_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/history"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/world"
)

func tryFork(t *testing.T, dir string, o runs.ForkOptions) (*runs.Folder, error) {
	t.Helper()
	first, err := runs.Read(dir, 1)
	savestest.NoError(t, err)
	o.Workers = 1
	f, err := first.Fork(context.Background(), filepath.Join(t.TempDir(), "fork"), o)
	if savestest.NoError(t, first.Close()); err == nil {
		t.Cleanup(func() { _ = f.Close() })
	}
	return f, err
}

// hashAt forks a run, and reopens the fork on each day until one.
func hashAt(t *testing.T, day int, dir string, o runs.ForkOptions) (*runs.Folder, string) {
	t.Helper()
	f, err := tryFork(t, dir, o)
	savestest.NoError(t, err)
	for f.Run.Progress().Days < day {
		next := f.Run.Progress().Days + 1
		if isles, ok := f.Run.(*islands.Run); ok {
			isles.PauseAt(next)
		}
		for f.Run.Progress().Days < next {
			savestest.NoError(t, f.Run.Advance(context.Background()))
		}
		savestest.NoError(t, f.Save())
		f = savestest.Reopen(t, f)
	}
	return f, f.StateHash()
}

// playedWith lives four days, with inputs in the middle of one and between two.
func playedWith(t *testing.T) *runs.Folder {
	f := savestest.CreateRun(t)
	run := f.Run.(*wild.Run)
	for _, step := range []int64{200, 2 * world.DaySteps, 2*world.DaySteps + 300} {
		steps(run, step)
		_, err := run.Adopt(run.Copy(run.Members()[0]))
		_, eggErr := run.Adopt(population.Individual{Genome: creature.Founder()})
		pet := world.Gesture{Kind: world.HandPet, Target: run.Members()[1].Body}
		savestest.NoError(t, errors.Join(err, eggErr, run.World().Apply(pet), f.Save()))
	}
	steps(run, 4*world.DaySteps)
	savestest.NoError(t, f.Save())
	return f
}

func TestAForkReachesTheFirstRunsState(t *testing.T) {
	first := playedWith(t)
	for _, day := range []int{0, 2, 3, runs.LastSave} {
		fork, hash := hashAt(t, 4, first.Dir, runs.ForkOptions{Day: day})
		if hash != first.StateHash() {
			t.Errorf("the fork from day %d went another way", day)
		}
		if a, b := fork.History.Lengths(), first.History.Lengths(); a["genomes"] != b["genomes"] || a["journal"] != b["journal"] {
			t.Errorf("from day %d the history is %v, not %v", day, a, b)
		}
	}
	if _, hash := hashAt(t, 4, first.Dir, runs.ForkOptions{Day: 2, LeaveAlone: true}); hash == first.StateHash() {
		t.Error("the later inputs made no difference")
	}

	// A fork's fork does what the fork had yet to do.
	fork, _ := hashAt(t, 2, first.Dir, runs.ForkOptions{Day: 1})
	if _, hash := hashAt(t, 4, fork.Dir, runs.ForkOptions{Day: 2}); hash != first.StateHash() {
		t.Error("the fork of a fork went another way")
	}
	if _, err := tryFork(t, first.Dir, runs.ForkOptions{Day: 5}); err == nil || !strings.Contains(err.Error(), "day 4") {
		t.Errorf("a day to come gave %v", err)
	}
}

func TestIslandsForkBetweenMigrations(t *testing.T) {
	plan := populationtest.Plan(6)
	plan.Islands = population.Islands{Count: 2, MigrateEvery: 2, Migrants: 1}
	first, err := runs.Create(filepath.Join(t.TempDir(), "isles"), plan, 1)
	savestest.NoError(t, err)
	savestest.NoError(t, errors.Join(first.Run.Advance(context.Background()), first.Run.Advance(context.Background()), first.Save(), first.Close()))
	if _, hash := hashAt(t, 4, first.Dir, runs.ForkOptions{Day: 1}); hash != first.StateHash() {
		t.Error("the fork went another way")
	}
}

func TestSelectedIslandsFork(t *testing.T) {
	plan := populationtest.Plan(6)
	plan.Islands, plan.Select = population.Islands{Count: 2, MigrateEvery: 2, Migrants: 1}, population.Selection{Measure: "red"}
	first, err := runs.Create(filepath.Join(t.TempDir(), "isles"), plan, 1)
	savestest.NoError(t, err)
	savestest.NoError(t, errors.Join(first.Run.Advance(context.Background()), first.Save(), first.Close()))
	if _, hash := hashAt(t, 2, first.Dir, runs.ForkOptions{Day: 1}); hash != first.StateHash() {
		t.Error("the fork went another way")
	}
}

func TestAForkOnThePlainsKeepsItsPopulation(t *testing.T) {
	plan := populationtest.PlainsPlan(6)
	dry := population.SettingsFor(plan.Settings.World)
	dry.World.Resources.Water = 0.5
	first, err := runs.Create(filepath.Join(t.TempDir(), "plains"), plan, 1)
	savestest.NoError(t, err)
	savestest.NoError(t, first.Close())
	fork, err := tryFork(t, first.Dir, runs.ForkOptions{Settings: &dry})
	savestest.NoError(t, err)
	if got := fork.Plan().Settings.Population; got != 6 {
		t.Errorf("the fork is sized for %d", got)
	}
	dry.Population = 7
	if _, err := tryFork(t, first.Dir, runs.ForkOptions{Settings: &dry}); err == nil || !strings.Contains(err.Error(), "the run has 6") {
		t.Errorf("another population gave %v", err)
	}
}

func TestAForkTakesOnlySettingsThatCanChange(t *testing.T) {
	first := savestest.CreateRun(t)
	savestest.LiveAndSave(t, first, 2)
	dry := first.Plan().Settings
	dry.World.Resources.Water = 0.1
	fork, hash := hashAt(t, 2, first.Dir, runs.ForkOptions{Day: 1, Settings: &dry})
	if hash == first.StateHash() || !fork.Agrees(dry) {
		t.Error("the fork is not under its own settings")
	}
	dry.World.Resources.Cover = 2
	if _, err := tryFork(t, first.Dir, runs.ForkOptions{Day: 1, Settings: &dry}); err == nil || !strings.Contains(err.Error(), "resources.cover") {
		t.Errorf("more cover gave %v", err)
	}
}

func TestAForkNeedsItsPast(t *testing.T) {
	first := savestest.CreateRun(t)
	for range 3 {
		savestest.LiveAndSave(t, first, 1)
	}
	savestest.NoError(t, errors.Join(first.Close(), os.WriteFile(saves.CheckpointPath(first.Dir, 3), []byte("damaged"), 0o666)))
	if _, hash := hashAt(t, 3, first.Dir, runs.ForkOptions{Day: 2}); hash != first.StateHash() {
		t.Error("the fork past a damaged checkpoint went another way")
	}
	savestest.NoError(t, history.Remove(filepath.Join(first.Dir, history.File)))
	if _, err := tryFork(t, first.Dir, runs.ForkOptions{Day: 2}); err == nil || !strings.Contains(err.Error(), "go back to is 3") {
		t.Errorf("without a history it gave %v", err)
	}
	fork, _ := hashAt(t, 4, first.Dir, runs.ForkOptions{Day: 3})
	if _, err := fork.History.Genome(fork.Run.Standings().Living[0].ID); err != nil {
		t.Error(err)
	}
}
