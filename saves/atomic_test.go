package saves_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"savannah/saves"
)

func TestWriteFileLosesNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	expect := func(err, wantErr error, want string) {
		t.Helper()
		got, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(dir)
		if !errors.Is(err, wantErr) || string(got) != want || len(entries) != 1 {
			t.Errorf("error %v, content %q, %d files; want %v, %q, 1", err, got, len(entries), wantErr, want)
		}
	}
	expect(saves.WriteBytes(path, saves.KeepExisting, []byte("first")), nil, "first")
	expect(saves.WriteBytes(path, saves.KeepExisting, []byte("second")), fs.ErrExist, "first")
	expect(saves.WriteFile(path, saves.ReplaceExisting, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return io.ErrShortWrite
	}), io.ErrShortWrite, "first")
	expect(saves.WriteBytes(path, saves.ReplaceExisting, []byte("third")), nil, "third")
}

func TestAPrivateFileStaysPrivateWhenReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pet")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(path)
	if err := saves.WriteBytes(path, saves.ReplaceExisting, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(path); after.Mode() != before.Mode() {
		t.Errorf("its mode went from %v to %v", before.Mode(), after.Mode())
	}
}
