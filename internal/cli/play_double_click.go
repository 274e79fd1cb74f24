package cli

import (
	"bufio"
	"os"
	"path/filepath"
	"slices"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

const gardenFolder = "savannah-garden"

// doubleClicked reports whether Windows' Explorer started the program, on its own or with files dropped on it.
func doubleClicked(args []string) bool {
	return mousetrap.StartedByExplorer() && !slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) })
}

// playOwnGarden is what a double click does. The working folder is then the program's, which may be a zip file's or read-only.
func playOwnGarden(files []string, run func(args []string) int) int {
	args := append([]string{"play"}, files...)
	if home, err := os.UserHomeDir(); err == nil && (len(files) == 0 || !isFolder(files[0])) {
		args = append(args, "--out", filepath.Join(home, gardenFolder))
	}
	status := run(args)
	if status != exitDone {
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // or the console would vanish, and the message with it
	}
	return status
}

// Cobra would otherwise refuse to be started by Explorer.
func init() { cobra.MousetrapHelpText = "" }
