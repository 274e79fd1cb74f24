package cli

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cobra"

	"savannah/saves"
	"savannah/world"
)

func settingsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "settings [WORLD]",
		Short: "Print a world's settings as a file to edit",
		Long: `Print every setting, with comments, as the TOML that --world reads. WORLD is
` + strings.Join(world.Names(), ", ") + ` or a settings file, which is
thereby checked.`,
		Example: `  savannah settings > dry.toml   # then edit it
  savannah breed --world dry.toml --out dry
  savannah settings garden`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(filesOr(world.Names()...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			settings, err := saves.LoadSettings(append(args, "standard")[0])
			if err != nil {
				return err
			}
			text := saves.MarshalSettings(settings)
			var keys map[string]any
			if err := toml.Unmarshal(text, &keys); err != nil {
				return err
			}
			return printResult(cmd, keys, func(w *strings.Builder) { w.Write(text) })
		},
	}
}
