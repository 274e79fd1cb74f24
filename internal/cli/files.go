package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// checkWritable fails before the work, not after it, if a file could not be
// written. An empty path asks for no file.
func checkWritable(force bool, paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write %s; make its folder first", path)
		}
		if _, err := os.Lstat(path); err == nil && !force {
			return offerForce(fmt.Errorf("cannot write %s: %w", path, fs.ErrExist))
		}
	}
	return nil
}

// offerForce says how to get past a file that is in the way.
func offerForce(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; choose another name, or add --force to replace it", err)
	}
	return err
}
