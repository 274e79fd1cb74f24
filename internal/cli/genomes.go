package cli

import (
	"savannah/genome"
	"savannah/internal/art"
	"savannah/population"
	"savannah/saves"
)

// builtInGenomes are the names that saves.Load takes in place of a file.
var builtInGenomes = []string{"founder", "champion"}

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
