package cli

import (
	"github.com/spf13/cobra"
)

func genomeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "genome",
		Short: "Read, edit, cross, check and share genomes",
		Long: `The genome lab. A FILE is a Creatures 1 .gen or .exp, the .toml text form, an
egg, a creature file, or the name of a built-in genome such as "founder". It is
recognised by its content, whatever it is called.`,
		Example: `  savannah genome show founder
  savannah genome convert founder mine.toml   # then edit it
  savannah genome diff founder mine.toml
  savannah genome check mine.toml`,
		Args: noCommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(genomeShowCommand(), genomeConvertCommand(), genomeDiffCommand(), genomeCrossCommand(), genomeCheckCommand(), genomeAssayCommand())
	return cmd
}
