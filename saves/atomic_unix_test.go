//go:build unix

package saves_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"savannah/saves"
	"savannah/saves/internal/savestest"
)

func TestWriteFileReplacesOnlyFiles(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	savestest.NoError(t, syscall.Mkfifo(pipe, 0o666))
	refusal := saves.WriteBytes(pipe, saves.ReplaceExisting, nil)
	if info, err := os.Stat(pipe); err != nil || refusal == nil || info.Mode().IsRegular() {
		t.Errorf("the pipe is gone: %v, %v", err, refusal)
	}
}
