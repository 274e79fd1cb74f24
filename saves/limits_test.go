package saves_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
)

func TestSmallFilesCannotUnpackHugely(t *testing.T) {
	zeros := bytes.Repeat(savestest.Compressor.EncodeAll(make([]byte, 1<<20), nil), 1<<10)
	egg := func(envelope []byte) []byte {
		return saves.WithChunk(savestest.ContentOf(t, filepath.Join(versionOne, "sample.png")), "svGn", envelope)
	}
	content, many := savestest.TravellerContent(t), packedtest.List(4_000_000, "\xc0")
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"a gigabyte, admitted":         {savestest.Forged("creature", zeros, 1<<30), envelope.ErrTooLarge},
		"a gigabyte, concealed":        {savestest.Forged("creature", zeros, 1<<20), envelope.ErrDamaged},
		"a gigabyte in an egg":         {egg(savestest.Forged("egg", zeros, 1<<20)), envelope.ErrDamaged},
		"more than it can hold":        {savestest.CreatureFile(content.Set(t, ".name", strings.Repeat(" ", 15<<20))), envelope.ErrDamaged},
		"millions of ancestors":        {savestest.CreatureFile(content.Set(t, ".ancestry", many)), packed.ErrInflated},
		"millions of dendrite classes": {savestest.CreatureFile(content.Set(t, ".state.Brain.Classes", many)), packed.ErrInflated},
	} {
		savestest.RefusedCheaply(t, name, c.want, func() error { _, err := saves.Decode(c.file); return err })
	}
}

func TestLargeFilesAreRefusedUnread(t *testing.T) {
	huge := func(path string, size int64) string {
		savestest.NoError(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666), os.Truncate(path, size)))
		return path
	}
	path := huge(filepath.Join(t.TempDir(), "file"), 40<<20)
	savestest.RefusedCheaply(t, "a genome", envelope.ErrTooLarge, func() error { _, err := saves.Load(path); return err })
	savestest.RefusedCheaply(t, "a program", envelope.ErrTooLarge, func() error { _, err := saves.LoadProgram(path); return err })
	huge(path, 65<<10)
	savestest.RefusedCheaply(t, "settings", envelope.ErrTooLarge, func() error { _, err := saves.LoadSettings(path); return err })
	if runtime.GOOS == "linux" { // elsewhere the hole might take up the disk
		dir := t.TempDir()
		huge(filepath.Join(dir, "checkpoints", "00000001.checkpoint"), 17<<30)
		savestest.RefusedCheaply(t, "a checkpoint", envelope.ErrTooLarge, func() error { _, err := runs.Read(dir, 1); return err })
	}
}
