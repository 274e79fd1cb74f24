package cli

import (
	"encoding/json"
	"strings"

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
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	var text strings.Builder
	describe(&text)
	_, err = cmd.OutOrStdout().Write([]byte(text.String()))
	return err
}
