package saves

import (
	"bufio"
	"cmp"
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

// checkpoint is all of a run but its history. The run is encoded straight into
// the file and decoded straight from it, as a copy would dwarf the run itself.
type checkpoint struct {
	label
	run     population.Run
	hash    string // of the run's state, once that has been written or read
	workers int    // for the run that is to be read
}

// label is what a checkpoint says about its run.
type label struct {
	Plan    population.Plan
	History lengths
	Seconds float64 // spent on the run so far, in all its sittings
	Damaged []int   // the checkpoints that were passed over, which rotation spares
}

const checkpointParts = 3

// EncodeMsgpack writes the label, the state and the state's hash.
func (c *checkpoint) EncodeMsgpack(e *msgpack.Encoder) error {
	sum := sha256.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(e.Writer(), sum), 1<<16)
	state := msgpack.NewEncoder(buffer)
	state.UseCompactInts(true)
	if err := cmp.Or(e.EncodeArrayLen(checkpointParts), e.Encode(c.label), state.Encode(c.run.State()), buffer.Flush()); err != nil {
		return err
	}
	c.hash = hex.EncodeToString(sum.Sum(nil)[:16])
	return e.EncodeString(c.hash)
}

// DecodeMsgpack resumes the run.
func (c *checkpoint) DecodeMsgpack(d *msgpack.Decoder) error {
	if parts, err := d.DecodeArrayLen(); err != nil || parts != checkpointParts {
		return cmp.Or(err, errors.New("it has the wrong number of parts"))
	}
	if err := d.Decode(&c.label); err != nil {
		return err
	}
	run, err := resumeRun(c.Plan, d.Decode, c.workers)
	if err != nil {
		return err
	}
	if c.hash, err = d.DecodeString(); err != nil {
		run.Close()
		return err
	}
	c.run = run
	return nil
}

func (c *checkpoint) write(path string) error {
	return WriteFile(path, KeepExisting, func(w io.Writer) error { return checkpointEnvelope.Write(w, c) })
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
func newestCheckpoint(dir string, workers int) (c *checkpoint, warnings []string, err error) {
	if !IsRun(dir) {
		return nil, nil, noRun(dir)
	}
	serials, err := checkpointSerials(dir)
	if err != nil {
		return nil, nil, err
	}
	var faults []error
	for i, serial := range serials {
		c = &checkpoint{workers: workers}
		_, err := checkpointEnvelope.ReadFile(checkpointPath(dir, serial), c)
		if errors.Is(err, ErrNewer) || errors.As(err, new(*fs.PathError)) {
			return nil, nil, err
		}
		if err == nil && c.run == nil {
			err = fmt.Errorf("%s: %w: it holds nothing", checkpointPath(dir, serial), ErrDamaged)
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
