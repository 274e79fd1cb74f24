package released_test

import (
	"bytes"
	"io"
	"path/filepath"
	"testing"

	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/saves/tables"
)

func TestReadingAnOldRunChangesNothing(t *testing.T) {
	for _, name := range runNames {
		dir := copyOfRun(t, name)
		before := folderSum(t, dir)
		run, err := runs.Read(dir, 1)
		savestest.NoError(t, err)
		for _, table := range tables.Of(run.Plan()) {
			savestest.NoError(t, table.Write(io.Discard, run))
		}
		savestest.NoError(t, run.Close())
		if folderSum(t, dir) != before {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestTheLastOldCheckpointOutlastsRotation(t *testing.T) {
	dir := copyOfRun(t, "trial")
	old := savestest.ContentOf(t, saves.CheckpointPath(dir, 2))
	folder, err := runs.Open(dir, 1)
	savestest.NoError(t, err)
	for range 6 {
		savestest.NoError(t, folder.Save())
		folder = savestest.Reopen(t, folder)
	}
	serials, err := saves.CheckpointSerials(dir)
	if err != nil || len(serials) != 5 || !bytes.Equal(savestest.ContentOf(t, saves.CheckpointPath(dir, 2)), old) {
		t.Errorf("rotation left %v: %v", serials, err)
	}
}

// These are the settings that 'breed --world NAME' compares with the run's.
func TestAnOldRunStillAgreesWithItsWorld(t *testing.T) {
	other, err := saves.LoadSettings(filepath.Join(firstRelease, "shared", "settings.toml"))
	savestest.NoError(t, err)
	for _, name := range []string{"standard", "valley", "garden"} {
		named, err := saves.LoadSettings(name)
		savestest.NoError(t, err)
		folder, err := runs.Open(copyOfRun(t, name), 1)
		savestest.NoError(t, err)
		savestest.NoError(t, folder.Save())
		if folder = savestest.Reopen(t, folder); !folder.Agrees(named) || folder.Agrees(other) {
			t.Errorf("%s agrees with its own world: %v; and with another: %v", name, folder.Agrees(named), folder.Agrees(other))
		}
	}
}
