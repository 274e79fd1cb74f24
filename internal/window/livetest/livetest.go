// Package livetest makes runs for the window's tests.
package livetest

import (
	"errors"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
	"savannah/world"
)

// Folder starts a run of founders in a named world. It is closed when the test ends.
func Folder(t testing.TB, name string, founders int, changes ...func(*world.Settings)) *runs.Folder {
	t.Helper()
	return create(t, population.Plan{}, name, founders, changes...)
}

// Hatchery starts an empty garden as play does, but with shorter lives.
func Hatchery(t testing.TB) *runs.Folder {
	t.Helper()
	return create(t, population.Plan{Empty: true}, "garden", 10, func(s *world.Settings) {
		s.Life = s.Life.ForPets()
		s.Life.ExtraDays = 2
	})
}

func create(t testing.TB, plan population.Plan, name string, founders int, changes ...func(*world.Settings)) *runs.Folder {
	t.Helper()
	settings, err := saves.LoadSettings(name)
	if err != nil {
		t.Fatal(err)
	}
	settings.Population = founders
	for _, change := range changes {
		change(&settings.World)
	}
	plan.By, plan.Seed, plan.Settings, plan.Founders = population.ByNature, 1, settings, []*genome.Genome{creature.Founder()}
	folder, err := runs.Create(t.TempDir(), plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := folder.Close(); err != nil {
			t.Error(err)
		}
	})
	return folder
}

// Journal reads the journal in a run folder.
func Journal(t testing.TB, dir string) []population.Input {
	t.Helper()
	run, err := runs.Read(dir, 1)
	if err != nil {
		t.Fatal(err)
	}
	journal, err := run.History.Journal()
	if err := errors.Join(err, run.Close()); err != nil {
		t.Fatal(err)
	}
	return journal
}

// Gestures reads what the hand has done from the journal in a run folder.
func Gestures(t testing.TB, dir string) (gestures []world.Gesture) {
	t.Helper()
	for _, in := range Journal(t, dir) {
		if in.Gesture != nil {
			gestures = append(gestures, *in.Gesture)
		}
	}
	return gestures
}
