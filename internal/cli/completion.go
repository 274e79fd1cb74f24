package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print the script that completes commands, minds and worlds in a shell",
		Long: `Print the completion script for a SHELL, and have the shell read it at start-up:

  bash        source it from ~/.bashrc; it needs the bash-completion package
  zsh         save it as _savannah in a folder on $fpath
  fish        save it as ~/.config/fish/completions/savannah.fish
  powershell  dot-source it from $PROFILE

The Debian package installs the first three.`,
		Example: `  savannah completion bash > savannah.bash
  savannah completion zsh > _savannah`,
		Args:              takes(1, 1),
		ValidArgsFunction: only(oneOf(shells...)),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var script strings.Builder
			switch root := cmd.Root(); strings.ToLower(args[0]) {
			case "bash":
				err = root.GenBashCompletionV2(&script, true)
			case "zsh":
				err = root.GenZshCompletion(&script)
			case "fish":
				err = root.GenFishCompletion(&script, true)
			case "powershell":
				err = root.GenPowerShellCompletionWithDesc(&script)
			default:
				err = usagef("there is no script for %q; choose from %s", args[0], strings.Join(shells, ", "))
			}
			if err != nil {
				return err
			}
			return printResult(cmd, map[string]string{"script": script.String()}, func(w *strings.Builder) { w.WriteString(script.String()) })
		},
	}
}
