package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// What a run folder holds. Package runs keeps it; the names are here so that
// Load can tell a run from a file. The last two are rewritten at each report.
const (
	CheckpointsFolder = "checkpoints"
	ReportFile        = "report.html"
	ChampionsFolder   = "best"
)

const checkpointPattern = "%08d.checkpoint"

// CheckpointPath is where a run folder keeps the checkpoint with a number.
func CheckpointPath(dir string, serial int) string {
	return filepath.Join(dir, CheckpointsFolder, fmt.Sprintf(checkpointPattern, serial))
}

// CheckpointSerials lists a folder's checkpoints, the newest first.
func CheckpointSerials(dir string) ([]int, error) {
	entries, err := os.ReadDir(filepath.Join(dir, CheckpointsFolder))
	if err != nil {
		return nil, err
	}
	var serials []int
	for _, entry := range entries {
		var serial int
		if _, err := fmt.Sscanf(entry.Name(), checkpointPattern, &serial); err == nil && entry.Name() == fmt.Sprintf(checkpointPattern, serial) {
			serials = append(serials, serial)
		}
	}
	slices.Sort(serials)
	slices.Reverse(serials)
	return serials, nil
}

// IsRun reports whether a path is a run folder with a checkpoint in it.
func IsRun(dir string) bool {
	serials, _ := CheckpointSerials(dir)
	return len(serials) > 0
}

// ChampionFile is where, within a run folder, the genome of the champion of some rank from 0 is kept.
func ChampionFile(rank int) string { return fmt.Sprintf("%s/%d.gen", ChampionsFolder, rank+1) }
