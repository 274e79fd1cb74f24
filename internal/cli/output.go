package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"
)

// printResult writes a command's outcome to standard output: result as one
// object under --json, otherwise whatever describe writes.
func printResult(cmd *cobra.Command, result any, describe func(*strings.Builder)) error {
	asJSON, err := cmd.Flags().GetBool("json")
	if err != nil {
		return err
	}
	if asJSON {
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	} else {
		var text strings.Builder
		describe(&text)
		_, err = cmd.OutOrStdout().Write([]byte(text.String()))
	}
	if unread(cmd.OutOrStdout(), err) {
		return nil
	}
	return err
}

// note tells the user something on standard error.
func note(cmd *cobra.Command, format string, args ...any) {
	_, _ = fmt.Fprintf(cmd.ErrOrStderr(), format+"\n", args...)
}

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		note(cmd, "savannah: warning: %s.", warning)
	}
}

func onTerminal(cmd *cobra.Command) bool {
	file, ok := cmd.ErrOrStderr().(*os.File)
	return ok && isatty.IsTerminal(file.Fd())
}
