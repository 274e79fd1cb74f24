package saves

import (
	"fmt"
	"os"
	"path/filepath"
)

// What a run folder holds for the morning. These are rewritten at each report.
const (
	ReportFile      = "report.html"
	championsFolder = "best"
)

// ChampionFile is where, within a run folder, the genome of the champion of some rank from 0 is kept.
func ChampionFile(rank int) string { return fmt.Sprintf("%s/%d.gen", championsFolder, rank+1) }

// WriteChampions writes the champions' genomes to their files, and returns the paths.
func (s *Snapshot) WriteChampions() (paths []string, err error) {
	if err := os.MkdirAll(filepath.Join(s.Dir, championsFolder), 0o777); err != nil {
		return nil, err
	}
	for rank, champion := range s.Run.Outlook().Champions {
		paths = append(paths, filepath.Join(s.Dir, ChampionFile(rank)))
		if err := WriteBytes(paths[rank], ReplaceExisting, champion.Genome.File()); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
