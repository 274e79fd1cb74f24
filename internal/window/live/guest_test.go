package live

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
)

func TestAFilesContentIsImportedAndItsNameIsNoPath(t *testing.T) {
	folder, outside := livetest.Folder(t, "garden", 2), t.TempDir()
	r := open(t, folder)
	defer closed(t, r)
	for _, c := range []struct{ name, content, want string }{
		{"MINE.PROGRAM", "(or drink wander)", "program has arrived."},
		{filepath.Join(outside, "notes.txt"), "hello", "Cannot import: " + filepath.Join(outside, "notes.txt") + ": "},
		{"empty.gen", "", "the file is empty"},
		{"busy.toml", strings.Repeat("[[reaction]]\nequation = 'starch -> glucose'\n", 131), "reactions"},
	} {
		r.ImportFile(input.File{Name: c.name, Data: []byte(c.content)})
		settle(r)
		if notices := r.TakeNotices(); len(notices) == 0 || !strings.Contains(notices[len(notices)-1].Text, c.want) {
			t.Errorf("%s gave %v", c.name, notices)
		}
	}
	left, _ := filepath.Glob(filepath.Join(folder.Dir, "importing*"))
	if written, _ := os.ReadDir(outside); len(left)+len(written) > 0 {
		t.Errorf("it left %v and %v", left, written)
	}
}
