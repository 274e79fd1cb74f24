// Package livetest makes runs for the window's tests.
package livetest

import (
	"bytes"
	"encoding/json"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
	"savannah/world"
)

// Folder starts a run of founders in a named world. It is closed when the test ends.
func Folder(t testing.TB, name string, founders int) *runs.Folder {
	t.Helper()
	settings, err := saves.LoadSettings(name)
	if err != nil {
		t.Fatal(err)
	}
	settings.Population = founders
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

// Gestures reads the content of a run's record of the hand.
func Gestures(t testing.TB, record []byte) (gestures []world.Gesture) {
	t.Helper()
	for line := range bytes.Lines(record) {
		var gesture world.Gesture
		if err := json.Unmarshal(line, &gesture); err != nil {
			t.Fatal(err)
		}
		gestures = append(gestures, gesture)
	}
	return gestures
}
