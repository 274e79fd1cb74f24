package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/saves"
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
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			var known []string
			for _, sub := range cmd.Commands() {
				known = append(known, sub.Name())
			}
			return usageError{names.Unknown("genome command", args[0], slices.Values(known))}
		},
	}
	cmd.AddCommand(genomeShowCommand(), genomeConvertCommand(), genomeDiffCommand(), genomeCrossCommand(), genomeCheckCommand(), genomeAssayCommand())
	return cmd
}

// loadGenomes reads FILE arguments for their genomes alone.
func loadGenomes(files []string) ([]*genome.Genome, error) {
	genomes := make([]*genome.Genome, len(files))
	for i, file := range files {
		s, err := saves.Load(file)
		if err != nil {
			return nil, err
		}
		genomes[i] = s.Genome
	}
	return genomes, nil
}

// writeGenome writes a specimen's genome in the format for its path. An egg
// shows the specimen, or the adult that a bare genome grows into.
func writeGenome(path string, force bool, s saves.Specimen) error {
	if s.Sex == 0 {
		s.Sex, s.Stage = genome.Female, genome.Adult
	}
	return offerForce(saves.WriteGenome(path, saves.Overwrite(force), s.Genome, art.EggPortrait(s.Genome, s.Sex, s.Stage)))
}
