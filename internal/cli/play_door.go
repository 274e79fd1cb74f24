package cli

import (
	"errors"
	"fmt"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// doorTo returns an address that leads to a secret one, and is safe on a command line, which other users can read.
// It is a file that only this user can, in a folder that a sandboxed browser is likelier to reach than the
// temporary one. It is "" if that cannot be written.
func doorTo(address, dir string) (door string, remove func()) {
	if runtime.GOOS == "windows" { // where a command line is private, and a file's mode is not
		return address, func() {}
	}
	path := filepath.Join(dir, "open-game.html")
	door, err := fileAddress(path)
	remove = func() { _ = os.Remove(path) } // the secret in one that is left is dead
	if err != nil {
		return "", remove
	}
	remove()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", remove
	}
	_, err = fmt.Fprintf(file, `<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url=%[1]s"><a href="%[1]s">Open Savannah</a>`, html.EscapeString(address))
	if errors.Join(err, file.Close()) != nil {
		return "", remove
	}
	return door, remove
}

func fileAddress(path string) (string, error) {
	path, err := filepath.Abs(path)
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), err
}
