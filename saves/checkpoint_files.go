package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// keptCheckpoints is how many good checkpoints a run folder holds.
const keptCheckpoints = 4

const checkpointPattern = "%08d.checkpoint"

func checkpointPath(dir string, serial int) string {
	return filepath.Join(dir, checkpointsFolder, fmt.Sprintf(checkpointPattern, serial))
}

// checkpointSerials lists a folder's checkpoints, the newest first.
func checkpointSerials(dir string) ([]int, error) {
	entries, err := os.ReadDir(filepath.Join(dir, checkpointsFolder))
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

// newestCheckpoint reads the newest one that is whole, and says what was wrong
// with any that it passed over. One from a newer Savannah is not damaged, so it
// stops the search: going back from it would undo good work.
func newestCheckpoint(dir string, workers int) (_ *checkpoint, warnings []string, err error) {
	if !IsRun(dir) {
		return nil, nil, noRun(dir)
	}
	serials, err := checkpointSerials(dir)
	if err != nil {
		return nil, nil, err
	}
	var faults []error
	for i, serial := range serials {
		c, err := readCheckpoint(checkpointPath(dir, serial), workers)
		if errors.Is(err, ErrNewer) || errors.As(err, new(*fs.PathError)) {
			return nil, nil, err
		}
		if err != nil {
			faults = append(faults, err)
			continue
		}
		for _, fault := range faults {
			warnings = append(warnings, fmt.Sprintf("%v. It is left as it is; falling back to %s", fault, checkpointPath(dir, serial)))
		}
		c.Damaged = append(c.Damaged, serials[:i]...)
		return c, warnings, nil
	}
	return nil, nil, fmt.Errorf("no checkpoint in %s can be read; nothing was changed:\n%w", dir, errors.Join(faults...))
}

// rotate removes the good checkpoints beyond the newest few.
func rotate(dir string, damaged []int) error {
	serials, err := checkpointSerials(dir)
	if err != nil {
		return err
	}
	serials = slices.DeleteFunc(serials, func(serial int) bool { return slices.Contains(damaged, serial) })
	for _, serial := range serials[min(keptCheckpoints, len(serials)):] {
		if err := os.Remove(checkpointPath(dir, serial)); err != nil {
			return err
		}
	}
	return nil
}

func noRun(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a run's folder; give the folder that was breed's --out", dir)
	}
	return fmt.Errorf("%s holds no run; start one with 'savannah breed --out %[1]s'", dir)
}
