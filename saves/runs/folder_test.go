package runs_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/population/populationtest"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/saves/tables"
)

func checkpoints(t *testing.T, dir string) []string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(dir, "checkpoints"))
	savestest.NoError(t, err)
	var paths []string
	for _, entry := range entries {
		paths = append(paths, filepath.Join(dir, "checkpoints", entry.Name()))
	}
	return paths
}

func TestADamagedCheckpointIsPassedOverAndKept(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.LiveAndSave(t, f, 2)
	earlier := savestest.Written(t, tables.WritePedigree, f.Snapshot)
	savestest.LiveAndSave(t, f, 2)
	hash, later := f.StateHash(), savestest.Written(t, tables.WritePedigree, f.Snapshot)

	newest := checkpoints(t, f.Dir)[2]
	damaged, err := os.ReadFile(newest)
	savestest.NoError(t, err)
	damaged[len(damaged)/2] ^= 1
	savestest.NoError(t, os.WriteFile(newest, damaged, 0o666))

	f = savestest.Reopen(t, f)
	if len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], newest) || f.Run.Progress().Days != 2 {
		t.Fatalf("on day %d with warnings %q", f.Run.Progress().Days, f.Warnings)
	}
	if savestest.Written(t, tables.WritePedigree, f.Snapshot) != earlier || earlier == later {
		t.Error("the history did not go back with the checkpoint")
	}
	savestest.LiveAndSave(t, f, 2)
	if f.StateHash() != hash || savestest.Written(t, tables.WritePedigree, f.Snapshot) != later {
		t.Error("the same days went differently")
	}
	for range 6 {
		f = savestest.Reopen(t, f)
		savestest.NoError(t, f.Save())
	}
	if kept, err := os.ReadFile(newest); err != nil || !bytes.Equal(kept, damaged) || len(checkpoints(t, f.Dir)) != 6 { // with the first and the newest four
		t.Errorf("rotation left %v (%v)", checkpoints(t, f.Dir), err)
	}
}

func TestANewerCheckpointIsRefused(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.NoError(t, f.Close())
	savestest.NoError(t, saves.WriteFile(filepath.Join(f.Dir, "checkpoints", "00000002.checkpoint"), saves.KeepExisting, func(w io.Writer) error {
		return envelope.Envelope{Name: "checkpoint", Version: 999, MaxBytes: 100}.Write(w, "from the future")
	}))
	if _, err := runs.Open(f.Dir, 1); !errors.Is(err, envelope.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestALiveRunCanBeReadButNotOpened(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.LiveAndSave(t, f, 1)
	if _, err := runs.Open(f.Dir, 1); !errors.Is(err, runs.ErrBusy) {
		t.Errorf("a second opening gave %v", err)
	}
	s, err := runs.Read(f.Dir, 1)
	savestest.NoError(t, err)
	defer func() { savestest.NoError(t, s.Close()) }()
	want := savestest.Written(t, tables.WritePedigree, f.Snapshot) + savestest.Written(t, tables.WriteStatistics, f.Snapshot)
	savestest.LiveAndSave(t, f, 2)
	if got := savestest.Written(t, tables.WritePedigree, s) + savestest.Written(t, tables.WriteStatistics, s); got != want {
		t.Errorf("the snapshot moved on:\n%s", got)
	}
}

func TestAFailedSaveCanBeTriedAgain(t *testing.T) {
	f, straight := savestest.CreateRun(t), savestest.CreateRun(t)
	populationtest.Live(f.Run, 2)
	folder := filepath.Join(f.Dir, "checkpoints")
	savestest.NoError(t, os.Rename(folder, folder+"-away"))
	if f.Save() == nil {
		t.Fatal("it saved to nowhere")
	}
	savestest.NoError(t, os.Rename(folder+"-away", folder))
	savestest.LiveAndSave(t, f, 1)
	savestest.LiveAndSave(t, straight, 3)
	if f = savestest.Reopen(t, f); f.StateHash() != straight.StateHash() || savestest.Written(t, tables.WritePedigree, f.Snapshot) != savestest.Written(t, tables.WritePedigree, straight.Snapshot) {
		t.Error("something was lost or doubled")
	}
}

func TestNothingIsStartedOverOtherWork(t *testing.T) {
	f := savestest.CreateRun(t)
	savestest.LiveAndSave(t, f, 1)
	savestest.NoError(t, f.Close())
	savestest.NoError(t, os.RemoveAll(filepath.Join(f.Dir, "checkpoints")))
	other := t.TempDir()
	savestest.NoError(t, os.WriteFile(filepath.Join(other, saves.ReportFile), []byte("mine"), 0o666))
	for _, dir := range []string{f.Dir, other} {
		if _, err := runs.Create(dir, populationtest.Plan(2), 1); err == nil {
			t.Errorf("%s was taken over", dir)
		}
	}
}

func TestAHistoryThatIsNotOursIsLeftAlone(t *testing.T) {
	for change, want := range map[string]error{"CREATE TABLE recipes (name)": envelope.ErrWrongKind, "PRAGMA user_version = 999": envelope.ErrNewer} {
		dir := t.TempDir()
		path := filepath.Join(dir, "history.db")
		db, err := sql.Open("sqlite", path)
		savestest.NoError(t, err)
		_, err = db.Exec(change)
		savestest.NoError(t, errors.Join(err, db.Close()))
		before := savestest.ContentOf(t, path)
		if _, err := runs.Create(dir, populationtest.Plan(2), 1); !errors.Is(err, want) || !bytes.Equal(savestest.ContentOf(t, path), before) {
			t.Errorf("after %s: got %v, or a changed file", change, err)
		}
	}
}
