package runs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"savannah/saves"
	"savannah/saves/envelope"
)

// keptCheckpoints is how many of the newest good checkpoints a run folder holds.
const keptCheckpoints = 4

// newestCheckpoint reads the newest one that is whole, and says what was wrong
// with any that it passed over. One from a newer Savannah is not damaged, so it
// stops the search: going back from it would undo good work.
func newestCheckpoint(dir string, workers int) (_ *checkpoint, warnings []string, err error) {
	if !saves.IsRun(dir) {
		return nil, nil, noRun(dir)
	}
	serials, err := saves.CheckpointSerials(dir)
	if err != nil {
		return nil, nil, err
	}
	var faults []error
	for i, serial := range serials {
		c, err := readCheckpoint(dir, serial, workers)
		if errors.Is(err, envelope.ErrNewer) || errors.As(err, new(*fs.PathError)) {
			return nil, nil, err
		}
		if err != nil {
			faults = append(faults, err)
			continue
		}
		for _, fault := range faults {
			warnings = append(warnings, fmt.Sprintf("%v. It is left as it is; falling back to %s", fault, saves.CheckpointPath(dir, serial)))
		}
		c.Damaged = append(c.Damaged, serials[:i]...)
		return c, warnings, nil
	}
	return nil, nil, fmt.Errorf("no checkpoint in %s can be read; nothing was changed:\n%w", dir, errors.Join(faults...))
}

// rotate removes the checkpoints beyond the newest few, but for those that are spared or are waypoints.
func rotate(dir string, newest *label) error {
	spared := slices.Concat(newest.Damaged, newest.Superseded)
	serials, err := saves.CheckpointSerials(dir)
	if err != nil {
		return err
	}
	serials = slices.DeleteFunc(serials, func(serial int) bool { return slices.Contains(spared, serial) })
	for _, serial := range serials[min(keptCheckpoints, len(serials)):] {
		if slices.ContainsFunc(newest.Waypoints, func(w waypoint) bool { return w.Serial == serial }) {
			continue
		}
		if err := os.Remove(saves.CheckpointPath(dir, serial)); err != nil {
			return err
		}
	}
	return nil
}

// checkpointSize is 0 if there is no such file.
func checkpointSize(dir string, serial int) int64 {
	if info, err := os.Stat(saves.CheckpointPath(dir, serial)); err == nil {
		return info.Size()
	}
	return 0
}

func noRun(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a run's folder; give the folder that was breed's --out", dir)
	}
	return fmt.Errorf("%s holds no run; start one with 'savannah breed --out %[1]s'", dir)
}
