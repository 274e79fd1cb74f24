package saves_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"savannah/genome"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/trial"
	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
)

var versionOne = filepath.Join("testdata", "v1")

func TestVersionOneFilesStillOpen(t *testing.T) {
	want := savestest.ContentOf(t, filepath.Join(versionOne, "sample.gen"))
	for name, format := range sampleFormats {
		s, err := saves.Load(filepath.Join(versionOne, name))
		if err != nil {
			t.Error(err)
			continue
		}
		if s.Format != format || !bytes.Equal(s.Genome.File(), want) {
			t.Errorf("%s opened as a %s with genome %s", name, s.Format, s.Genome.ID())
		}
		if in := s.Individual; format == saves.CreatureFormat &&
			(in.Name != "Asha" || in.Ancestry[0].Name != "Ifa" || in.Creature.Age() != 20 || in.Body.Age != 20 || s.Sex != genome.Female) {
			t.Errorf("%s holds %+v", name, in)
		}
	}
}

// The file has every key, so none can be renamed or dropped unnoticed.
func TestVersionOneSettingsStillOpen(t *testing.T) {
	path := filepath.Join(versionOne, "settings.toml")
	if s, err := saves.LoadSettings(path); err != nil || s.Population != 50 || s.World.Resources.Water != 0.5 || !s.World.Altered.Motor {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestVersionOneRunsStillOpen(t *testing.T) {
	islands, trial := populationtest.Plan(2), savestest.TinyPlan(t, trial.LeastBrood)
	islands.Islands, trial.By = population.Islands{Count: 2, MigrateEvery: 1, Migrants: 1}, population.ByTrial
	for name, plan := range map[string]population.Plan{"run": populationtest.Plan(2), "islands": islands, "trial": trial} {
		t.Run(name, func(t *testing.T) {
			kept, dir := filepath.Join(versionOne, name), t.TempDir()
			savestest.NoError(t, os.CopyFS(dir, os.DirFS(kept)))
			f, err := runs.Open(dir, 1)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { savestest.NoError(t, f.Close()) }()
			if first, err := f.History.Life(1); err != nil || first.Origin != population.Founded || f.Plan().By != plan.By || f.Plan().Islands != plan.Islands {
				t.Errorf("it began with %+v under %+v: %v", first, f.Plan(), err)
			}
			reachAndSave(t, f, 2)
			censuses, censusErr := f.History.Censuses()
			scores, scoreErr := f.History.Fitness()
			savestest.NoError(t, errors.Join(censusErr, scoreErr))
			broods := slices.DeleteFunc(scores, func(s population.Fitness) bool { return s.Mind != population.BroodMind })
			if len(censuses)+len(broods) != 2 || len(f.Run.Standings().Champions) == 0 {
				t.Errorf("it went on to %+v and %+v", censuses, broods)
			}
		})
	}
}

// reachAndSave advances a run to a day or, by trial, a generation.
func reachAndSave(t *testing.T, f *runs.Folder, goal int) {
	for p := f.Run.Progress(); max(p.Days, p.Generations) < goal && !p.Extinct; p = f.Run.Progress() {
		savestest.NoError(t, f.Run.Advance(t.Context()))
	}
	savestest.NoError(t, f.Save())
}
