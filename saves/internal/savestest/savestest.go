// Package savestest holds what the tests of saved files share.
package savestest

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"savannah/population/populationtest"
	"savannah/saves/runs"
)

// NoError stops a test at an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ContentOf reads a file.
func ContentOf(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// RefusedCheaply counts all that is allocated, which unlike time does not depend on the machine.
func RefusedCheaply(t *testing.T, name string, want error, read func() error) {
	t.Helper()
	const mostBytes = 64 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := read()
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, want) || spent > mostBytes {
		t.Errorf("%s gave %v after %d MB; want %v", name, err, spent>>20, want)
	}
}

// CreateRun starts a small run in a folder whose name a URL would have to escape.
func CreateRun(t *testing.T) *runs.Folder {
	t.Helper()
	f, err := runs.Create(filepath.Join(t.TempDir(), "100% a #run"), populationtest.Plan(12), 1)
	NoError(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

// Reopen closes a run and opens it again.
func Reopen(t *testing.T, f *runs.Folder) *runs.Folder {
	t.Helper()
	NoError(t, f.Close())
	f, err := runs.Open(f.Dir, 1)
	NoError(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

// LiveAndSave lives some more days, and saves.
func LiveAndSave(t *testing.T, f *runs.Folder, days int) {
	t.Helper()
	populationtest.Live(f.Run, days)
	NoError(t, f.Save())
}

// Written is the text of one of a run's tables.
func Written(t *testing.T, write func(io.Writer, *runs.Snapshot) error, run *runs.Snapshot) string {
	t.Helper()
	var text strings.Builder
	NoError(t, write(&text, run))
	return text.String()
}
