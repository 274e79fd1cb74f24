package runs

import (
	"os"
	"path/filepath"

	"savannah/saves"
)

// WriteChampions writes the champions' genomes to their files within a folder, and returns the paths.
func (s *Snapshot) WriteChampions(dir string) (paths []string, err error) {
	if err := os.MkdirAll(filepath.Join(dir, saves.ChampionsFolder), 0o777); err != nil {
		return nil, err
	}
	for rank, champion := range s.Run.Standings().Champions {
		paths = append(paths, filepath.Join(dir, saves.ChampionFile(rank)))
		if err := saves.WriteBytes(paths[rank], saves.ReplaceExisting, champion.Genome.File()); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
