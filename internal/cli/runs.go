package cli

import (
	"errors"

	"savannah/saves/runs"

	"github.com/spf13/cobra"
)

const defaultRunFolder = "savannah-run"

// readRun lends out the last save of the run that an optional DIR argument names.
func readRun(cmd *cobra.Command, args []string, workers int, use func(*runs.Snapshot) error) error {
	run, err := runs.Read(append(args, defaultRunFolder)[0], workers)
	if err != nil {
		return err
	}
	warn(cmd, run.Warnings)
	return errors.Join(use(run), run.Close())
}
