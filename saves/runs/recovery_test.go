package runs_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/internal/report"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/saves/tables"
)

func historyOf(t *testing.T, dir string) []byte {
	return savestest.ContentOf(t, filepath.Join(dir, "history.db"))
}

func putHistory(t *testing.T, dir string, content []byte) {
	savestest.NoError(t, os.WriteFile(filepath.Join(dir, "history.db"), content, 0o666))
}

// filesIn is the content of each file at the top of a folder, but for its lock.
func filesIn(t *testing.T, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	savestest.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		if !entry.IsDir() && entry.Name() != "run.lock" {
			files[entry.Name()] = string(savestest.ContentOf(t, filepath.Join(dir, entry.Name())))
		}
	}
	return files
}

func copyOf(t *testing.T, dir string) string {
	copied := t.TempDir()
	savestest.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

// bred is a closed run of some days, with one more checkpoint for each entry.
func bred(t *testing.T, days ...int) (dir string, histories [][]byte) {
	f := savestest.CreateRun(t)
	for _, more := range days {
		savestest.LiveAndSave(t, f, more)
		f = savestest.Reopen(t, f)
		histories = append(histories, historyOf(t, f.Dir))
	}
	savestest.NoError(t, f.Close())
	return f.Dir, histories
}

func opened(t *testing.T, dir string) *runs.Folder {
	t.Helper()
	f, err := runs.Open(dir, 1)
	savestest.NoError(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

// readAll writes a run's report and every table, and returns its warnings.
func readAll(t *testing.T, dir string) string {
	t.Helper()
	before := filesIn(t, dir)
	s, err := runs.Read(dir, 1)
	savestest.NoError(t, err)
	savestest.NoError(t, report.Write(t.Context(), io.Discard, s, report.Options{}))
	for _, table := range tables.Of(s.Plan()) {
		savestest.Written(t, table.Write, s)
	}
	for _, one := range population.Sample(s.Run.Standings().Living, 2) {
		_, err := s.Individual(one.ID)
		savestest.NoError(t, err)
	}
	if savestest.NoError(t, s.Close()); !maps.Equal(filesIn(t, dir), before) {
		t.Error("reading changed the folder")
	}
	return strings.Join(s.Warnings, "\n")
}

func TestARunOutlivesItsHistory(t *testing.T) {
	original, histories := bred(t, 1, 8, 0, 0, 0)
	straight, whole := opened(t, copyOf(t, original)), historyOf(t, original)
	savestest.LiveAndSave(t, straight, 1)
	for name, left := range map[string][]byte{
		"deleted": nil, "emptied": {}, "halved": whole[:len(whole)/2], "clipped": whole[:len(whole)-1000], "overwritten": []byte("not a database at all"),
		"holed": bytes.Join([][]byte{whole[:3*4096], make([]byte, 4096), whole[4*4096:]}, nil), "long outdated": histories[0],
	} {
		t.Run(name, func(t *testing.T) {
			dir := copyOf(t, original)
			if putHistory(t, dir, left); left == nil {
				savestest.NoError(t, os.Remove(filepath.Join(dir, "history.db")))
			}
			if said := readAll(t, dir); !strings.Contains(said, "history.db") || !strings.Contains(said, "day 9 is gone") {
				t.Errorf("a reader was told %q", said)
			}
			f := opened(t, dir)
			savestest.LiveAndSave(t, f, 1)
			if savestest.NoError(t, f.Close()); f.StateHash() != straight.StateHash() || filesIn(t, dir)["history-kept-1.db"] != string(left) {
				t.Error("the run went another way, or the damaged file was not kept")
			}
			if said := readAll(t, dir); strings.Contains(said, "history.db") || !strings.Contains(said, "day 9 is gone") {
				t.Errorf("afterwards a reader was told %q", said)
			}
		})
	}
}

func TestAHistoryThatIsBehindTakesTheRunBack(t *testing.T) {
	dir, histories := bred(t, 1, 1, 1)
	straight := opened(t, copyOf(t, dir))
	putHistory(t, dir, histories[1])
	f := opened(t, dir)
	if f.Run.Progress().Days != 2 || !strings.Contains(strings.Join(f.Warnings, ""), "behind") {
		t.Fatalf("on day %d with warnings %q", f.Run.Progress().Days, f.Warnings)
	}
	savestest.LiveAndSave(t, f, 1)
	if f.StateHash() != straight.StateHash() || savestest.Written(t, tables.WriteStatistics, f.Snapshot) != savestest.Written(t, tables.WriteStatistics, straight.Snapshot) {
		t.Error("the same day went differently")
	}
}

func refusesHistory(t *testing.T, dir string, foreign []byte) {
	t.Helper()
	putHistory(t, dir, foreign)
	before := filesIn(t, dir)
	if _, err := runs.Open(dir, 1); !errors.Is(err, runs.ErrForeignHistory) || !maps.Equal(filesIn(t, dir), before) {
		t.Errorf("got %v, or changed files", err)
	}
	if said := readAll(t, dir); !strings.Contains(said, "not this run's") {
		t.Errorf("a reader was told %q", said)
	}
}

func TestAnotherRunsHistoryIsRefusedUntouched(t *testing.T) {
	dir, _ := bred(t, 1, 1)
	_, others := bred(t, 1, 1, 1) // of the very same plan
	for _, foreign := range append(others, historyOf(t, "../testdata/0.1.0/standard")) {
		refusesHistory(t, dir, foreign)
	}
}

func TestAKilledRunsLogIsNotMixedIntoAnotherHistory(t *testing.T) {
	live := savestest.CreateRun(t)
	savestest.LiveAndSave(t, live, 1)
	dir := copyOf(t, live.Dir)
	_, others := bred(t, 2)
	putHistory(t, dir, others[0])
	if _, err := runs.Open(dir, 1); !errors.Is(err, runs.ErrForeignHistory) || !bytes.Equal(historyOf(t, dir), others[0]) {
		t.Errorf("got %v, or a changed file", err)
	}
}

func TestTheHistoryOfACopyThatWentAnotherWayIsNotMixedIn(t *testing.T) {
	dir, _ := bred(t, 1, 0, 0, 0)
	fork, f := opened(t, copyOf(t, dir)), opened(t, dir)
	_, err := fork.Run.(*wild.Run).Adopt(population.Individual{Genome: populationtest.Plan(2).Founders[0]})
	savestest.NoError(t, err)
	savestest.LiveAndSave(t, fork, 2)
	savestest.LiveAndSave(t, f, 1)
	savestest.NoError(t, errors.Join(fork.Close(), f.Close()))
	putHistory(t, dir, historyOf(t, fork.Dir))
	if f = opened(t, dir); f.Run.Progress().Days != 2 || filesIn(t, dir)["history-kept-1.db"] != string(historyOf(t, fork.Dir)) {
		t.Errorf("it was not set aside: %q", f.Warnings)
	}
}

func TestReleasedRunsKnowTheirHistoriesByContent(t *testing.T) {
	kinds := []string{"standard", "garden", "valley", "islands", "trial"}
	for i, kind := range kinds {
		dir := copyOf(t, "../testdata/0.1.0/"+kind)
		if said := readAll(t, dir); said != "" {
			t.Errorf("%s, with its own history: %s", kind, said)
		}
		refusesHistory(t, dir, historyOf(t, "../testdata/0.1.0/"+kinds[(i+1)%len(kinds)]))
		savestest.NoError(t, os.Remove(filepath.Join(dir, "history.db")))
		savestest.NoError(t, opened(t, dir).Close())
		readAll(t, dir)
	}
}
