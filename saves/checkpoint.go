package saves

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/population"
)

// keptCheckpoints is how many good checkpoints a run folder holds.
const keptCheckpoints = 4

const checkpointPattern = "%08d.checkpoint"

var checkpointEnvelope = Envelope{Name: "checkpoint", Version: 1, MaxBytes: 16 << 30}

// checkpoint is all of a run but its history.
type checkpoint struct {
	Plan    population.Plan
	History lengths
	Seconds float64 // spent on the run so far, in all its sittings
	Damaged []int   // the checkpoints that were passed over, which rotation spares
	State   msgpack.RawMessage
}

func (c *checkpoint) write(path string) error {
	return WriteFile(path, KeepExisting, func(w io.Writer) error { return checkpointEnvelope.Write(w, c) })
}

func (c *checkpoint) resume(workers int) (population.Run, error) {
	return resumeRun(c.Plan, func(state any) error { return msgpack.Unmarshal(c.State, state) }, workers)
}

// stateHash is the same for two runs only if they will go on alike.
func (c *checkpoint) stateHash() string {
	sum := sha256.Sum256(c.State)
	return hex.EncodeToString(sum[:16])
}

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
func newestCheckpoint(dir string) (c *checkpoint, warnings []string, err error) {
	if !IsRun(dir) {
		return nil, nil, noRun(dir)
	}
	serials, err := checkpointSerials(dir)
	if err != nil {
		return nil, nil, err
	}
	var faults []error
	for i, serial := range serials {
		c = new(checkpoint)
		_, err := checkpointEnvelope.ReadFile(checkpointPath(dir, serial), c)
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
	return fmt.Errorf("%s holds no run; start one with 'savannah breed --out %[1]s'", dir)
}
