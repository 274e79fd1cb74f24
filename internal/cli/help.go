package cli

import "github.com/spf13/cobra"

// addHelpCommand adds cobra's own, which as it comes takes an unknown topic for a success.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, err := root.Find([]string{"help"})
	cobra.CheckErr(err)
	help.Use = "help [COMMAND]"
	help.Example = `  savannah help breed
  savannah help genome show`
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, err := root.Find(args)
		if err != nil {
			return usageError{err}
		}
		return noCommand(topic, rest)
	}
}
