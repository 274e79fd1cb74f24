//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheBrowserIsStartedWithoutTheSecret(t *testing.T) {
	const address = "http://127.0.0.1:1/SECRET/"
	dir := t.TempDir()
	door, remove := doorTo(address, dir)
	path := filepath.Join(dir, "open-game.html")
	page, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 || door != "file://"+path || !strings.Contains(string(page), "url="+address) {
		t.Errorf("%s holds %s: %v, %v", door, page, info, err)
	}
	remove()
	if _, err := os.Stat(path); err == nil {
		t.Error("the file was left")
	}
}
