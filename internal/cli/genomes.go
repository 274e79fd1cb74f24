package cli

import (
	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/lab"
	"savannah/population"
	"savannah/saves"
)

// builtInGenomes are the names that saves.Load takes in place of a file.
var builtInGenomes = []string{"founder", "champion"}

// loadFile reads a FILE argument, and warns of any genes in it that a limit silences.
func loadFile(cmd *cobra.Command, name string) (saves.Contents, error) {
	s, err := saves.Load(name)
	if err == nil {
		warn(cmd, lab.PastLimits(name, s.Genome))
	}
	return s, err
}

// loadGenomes reads FILE arguments for their genomes alone.
func loadGenomes(cmd *cobra.Command, files []string) ([]*genome.Genome, error) {
	genomes := make([]*genome.Genome, len(files))
	for i, file := range files {
		s, err := loadFile(cmd, file)
		if err != nil {
			return nil, err
		}
		if genomes[i] = s.Genome; s.Individual != nil {
			warn(cmd, []string{file + " gives only its genome here, and not what it has learned; 'savannah adopt' puts the creature itself into a run"})
		}
	}
	return genomes, nil
}

// writeGenome writes a genome in the format for its path. An egg
// shows the creature that it came from, or the adult that a bare genome grows into.
func (w fileWriter) writeGenome(path string, s saves.Contents) error {
	if s.Sex == 0 {
		s.Sex, s.Stage = genome.Female, genome.Adult
	}
	return offerForce(saves.WriteGenome(path, w.overwrite(), s.Genome, art.EggPortrait(s.Genome, s.Sex, s.Stage)))
}

func (w fileWriter) writeCreature(path string, individual *population.Individual) error {
	return offerForce(saves.WriteCreature(path, w.overwrite(), individual))
}
