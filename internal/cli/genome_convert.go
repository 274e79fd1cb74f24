package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/saves"
)

func genomeConvertCommand() *cobra.Command {
	var files fileWriter
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Write a genome as .gen, as .toml to edit, or as a .png egg to share",
		Long: `Write the genome in IN to OUT, whose extension chooses the format. Every format
keeps every byte of the genome. Nothing else is carried over: not what a
creature has learned, nor an export's owner.`,
		Example: `  savannah genome convert founder mine.toml
  savannah genome convert Goldie.exp goldie.gen
  savannah genome convert mine.toml egg.png`,
		Args:              takes(2, 2),
		ValidArgsFunction: inTurn(anyGenome, anyFile),
		RunE: func(cmd *cobra.Command, args []string) error {
			format, err := saves.FormatFor(args[1])
			if err != nil {
				return usageError{err}
			}
			if err := files.check(args[1]); err != nil {
				return err
			}
			s, err := loadFile(cmd, args[0])
			if err != nil {
				return err
			}
			if err := files.writeGenome(args[1], s); err != nil {
				return err
			}
			result := struct {
				Out   string       `json:"out"`
				From  saves.Format `json:"from"`
				To    saves.Format `json:"to"`
				ID    string       `json:"id"`
				Genes int          `json:"genes"`
			}{args[1], s.Format, format, s.Genome.ID(), s.Genome.Len()}
			return printResult(cmd, result, func(w *strings.Builder) {
				fmt.Fprintf(w, "Wrote %s: genome %s, %d genes.\n", result.Out, result.ID, result.Genes)
			})
		},
	}
	files.addFlag(cmd)
	return cmd
}
