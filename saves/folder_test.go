package saves_test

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
)

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// createRun starts a small run in a folder whose name a URL would have to escape.
func createRun(t *testing.T) *saves.Folder {
	t.Helper()
	f, err := saves.CreateRun(filepath.Join(t.TempDir(), "100% a #run"), populationtest.Plan(12), 1)
	noError(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func reopen(t *testing.T, f *saves.Folder) *saves.Folder {
	t.Helper()
	noError(t, f.Close())
	f, err := saves.OpenRun(f.Dir, 1)
	noError(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func liveAndSave(t *testing.T, f *saves.Folder, days int) {
	t.Helper()
	populationtest.Live(f.Run, days)
	noError(t, f.Save())
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var text strings.Builder
	noError(t, write(&text))
	return text.String()
}

func checkpoints(t *testing.T, dir string) []string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(dir, "checkpoints"))
	noError(t, err)
	var paths []string
	for _, entry := range entries {
		paths = append(paths, filepath.Join(dir, "checkpoints", entry.Name()))
	}
	return paths
}

func TestADamagedCheckpointIsPassedOverAndKept(t *testing.T) {
	f := createRun(t)
	liveAndSave(t, f, 2)
	earlier := written(t, f.History.WritePedigree)
	liveAndSave(t, f, 2)
	hash, later := f.StateHash(), written(t, f.History.WritePedigree)

	newest := checkpoints(t, f.Dir)[2]
	damaged, err := os.ReadFile(newest)
	noError(t, err)
	damaged[len(damaged)/2] ^= 1
	noError(t, os.WriteFile(newest, damaged, 0o666))

	f = reopen(t, f)
	if len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], newest) || f.Run.Progress().Days != 2 {
		t.Fatalf("on day %d with warnings %q", f.Run.Progress().Days, f.Warnings)
	}
	if written(t, f.History.WritePedigree) != earlier || earlier == later {
		t.Error("the history did not go back with the checkpoint")
	}
	liveAndSave(t, f, 2)
	if f.StateHash() != hash || written(t, f.History.WritePedigree) != later {
		t.Error("the same days went differently")
	}
	for range 6 {
		f = reopen(t, f)
		noError(t, f.Save())
	}
	if kept, err := os.ReadFile(newest); err != nil || !bytes.Equal(kept, damaged) || len(checkpoints(t, f.Dir)) != 5 {
		t.Errorf("rotation left %v (%v)", checkpoints(t, f.Dir), err)
	}
}

func TestANewerCheckpointIsRefused(t *testing.T) {
	f := createRun(t)
	noError(t, f.Close())
	noError(t, saves.WriteFile(filepath.Join(f.Dir, "checkpoints", "00000002.checkpoint"), saves.KeepExisting, func(w io.Writer) error {
		return saves.Envelope{Name: "checkpoint", Version: 999, MaxBytes: 100}.Write(w, "from the future")
	}))
	if _, err := saves.OpenRun(f.Dir, 1); !errors.Is(err, saves.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestALiveRunCanBeReadButNotOpened(t *testing.T) {
	f := createRun(t)
	liveAndSave(t, f, 1)
	if _, err := saves.OpenRun(f.Dir, 1); !errors.Is(err, saves.ErrBusy) {
		t.Errorf("a second opening gave %v", err)
	}
	s, err := saves.ReadRun(f.Dir, 1)
	noError(t, err)
	defer func() { noError(t, s.Close()) }()
	want := written(t, f.History.WritePedigree) + written(t, f.History.WriteStatistics)
	liveAndSave(t, f, 2)
	if got := written(t, s.History.WritePedigree) + written(t, s.History.WriteStatistics); got != want {
		t.Errorf("the snapshot moved on:\n%s", got)
	}
}

func TestAFailedSaveCanBeTriedAgain(t *testing.T) {
	f, straight := createRun(t), createRun(t)
	populationtest.Live(f.Run, 2)
	folder := filepath.Join(f.Dir, "checkpoints")
	noError(t, os.Rename(folder, folder+"-away"))
	if f.Save() == nil {
		t.Fatal("it saved to nowhere")
	}
	noError(t, os.Rename(folder+"-away", folder))
	liveAndSave(t, f, 1)
	liveAndSave(t, straight, 3)
	if f = reopen(t, f); f.StateHash() != straight.StateHash() || written(t, f.History.WritePedigree) != written(t, straight.History.WritePedigree) {
		t.Error("something was lost or doubled")
	}
}

func TestNothingIsStartedOverOtherWork(t *testing.T) {
	f := createRun(t)
	liveAndSave(t, f, 1)
	noError(t, f.Close())
	noError(t, os.RemoveAll(filepath.Join(f.Dir, "checkpoints")))
	other := t.TempDir()
	noError(t, os.WriteFile(filepath.Join(other, saves.ReportFile), []byte("mine"), 0o666))
	for _, dir := range []string{f.Dir, other} {
		if _, err := saves.CreateRun(dir, populationtest.Plan(2), 1); err == nil {
			t.Errorf("%s was taken over", dir)
		}
	}
}

func TestAMissingHistoryIsNamed(t *testing.T) {
	f := createRun(t)
	noError(t, f.Close())
	noError(t, os.Remove(filepath.Join(f.Dir, "history.db")))
	for _, open := range []func() error{
		func() error { _, err := saves.ReadRun(f.Dir, 1); return err },
		func() error { _, err := saves.OpenRun(f.Dir, 1); return err },
	} {
		if err := open(); err == nil || !strings.Contains(err.Error(), "history.db") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAHistoryFromBeforeATableExistedStillOpens(t *testing.T) {
	f := createRun(t)
	noError(t, f.Close())
	db, err := sql.Open("sqlite", filepath.Join(f.Dir, "history.db"))
	noError(t, err)
	_, err = db.Exec("DROP TABLE sweeps")
	noError(t, errors.Join(err, db.Close()))
	s, err := saves.ReadRun(f.Dir, 1)
	noError(t, err)
	_, err = s.Sweeps()
	noError(t, errors.Join(err, s.Close()))
	liveAndSave(t, reopen(t, f), 1)
}

func TestAHistoryThatIsNotOursIsLeftAlone(t *testing.T) {
	for change, want := range map[string]error{"CREATE TABLE recipes (name)": saves.ErrWrongKind, "PRAGMA user_version = 2": saves.ErrNewer} {
		dir := t.TempDir()
		path := filepath.Join(dir, "history.db")
		db, err := sql.Open("sqlite", path)
		noError(t, err)
		_, err = db.Exec(change)
		noError(t, errors.Join(err, db.Close()))
		before := contentOf(t, path)
		if _, err := saves.CreateRun(dir, populationtest.Plan(2), 1); !errors.Is(err, want) || !bytes.Equal(contentOf(t, path), before) {
			t.Errorf("after %s: got %v, or a changed file", change, err)
		}
	}
}
