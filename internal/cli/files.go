package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"savannah/saves"
)

// fileWriter writes the files that a command is asked for, and replaces none
// without --force. An empty path asks for no file.
type fileWriter struct{ force bool }

func (w *fileWriter) addFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&w.force, "force", false, "replace files that exist")
}

// addFileFlag adds a flag that names a file to write.
func addFileFlag(cmd *cobra.Command, path *string, name, usage string) {
	cmd.Flags().StringVar(path, name, "", usage)
	suggest(cmd, name, anyFile)
}

// check fails before the work, not after it, if any file could not be written.
func (w fileWriter) check(paths ...string) error {
	asked := map[string]bool{}
	for _, path := range paths {
		if path == "" {
			continue
		}
		switch _, absent := os.Lstat(path); {
		case asked[filepath.Clean(path)]:
			return usagef("%s is named twice; give each file a name of its own", path)
		case isFolder(path):
			return fmt.Errorf("cannot write %s, which is a folder; give the name of a file", path)
		case !isFolder(filepath.Dir(path)):
			return fmt.Errorf("cannot write %s; make its folder first", path)
		case absent == nil && !w.force:
			return offerForce(fmt.Errorf("cannot write %s: %w", path, fs.ErrExist))
		}
		asked[filepath.Clean(path)] = true
	}
	return nil
}

func (w fileWriter) write(path string, content func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	return offerForce(saves.WriteFile(path, w.overwrite(), content))
}

func (w fileWriter) overwrite() saves.Overwrite { return saves.Overwrite(w.force) }

// offerForce says how to get past a file that is in the way.
func offerForce(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; choose another name, or add --force to replace it", err)
	}
	return err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
