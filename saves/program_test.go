package saves_test

import (
	"errors"
	"path/filepath"
	"testing"

	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
)

func TestAProgramSaysWhenItIsNewer(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "a.program"), savestest.ContentOf(t, "testdata/0.1.0/shared/evolved.program")
	for header, want := range map[string]error{"; program format 1\n": nil, "\ufeff; Program Format 2\r\n": envelope.ErrNewer} {
		savestest.NoError(t, saves.WriteBytes(path, saves.ReplaceExisting, append([]byte(header), text...)))
		if _, err := saves.LoadProgram(path); !errors.Is(err, want) {
			t.Errorf("%q gave %v", header, err)
		}
	}
}
