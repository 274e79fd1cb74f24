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
	settings, err := saves.LoadSettings(name)
	if err != nil {
		t.Fatal(err)
	}
	settings.Population = founders
	for _, change := range changes {
		change(&settings.World)
	}
	plan := population.Plan{By: population.ByNature, Seed: 1, Settings: settings, Founders: []*genome.Genome{creature.Founder()}}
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

// Gestures reads what the hand has done from the journal in a run folder.
func Gestures(t testing.TB, dir string) (gestures []world.Gesture) {
	t.Helper()
	run, err := runs.Read(dir, 1)
	if err != nil {
		t.Fatal(err)
	}
	journal, err := run.History.Journal()
	if err := errors.Join(err, run.Close()); err != nil {
		t.Fatal(err)
	}
	for _, in := range journal {
		if in.Gesture != nil {
			gestures = append(gestures, *in.Gesture)
		}
	}
	return gestures
}
