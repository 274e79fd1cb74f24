package runs

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"savannah/internal/packed"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/history"
	"savannah/saves/versions"
)

var checkpointEnvelope = envelope.Envelope{Name: "checkpoint", Version: versions.Present, MaxBytes: 16 << 30}

// checkpoint is all of a run but its history. The run is encoded straight into
// the file and decoded straight from it, as a copy would dwarf the run itself.
type checkpoint struct {
	label
	serial  int    // of its file
	version uint32 // of that file
	run     population.Run
	hash    string // of the run's state, once that has been written or read
}

// label is what a checkpoint says about its run.
type label struct {
	// Identity is drawn at random, and shared with the history. HistorySeal is the
	// history's Seal at this save. A checkpoint from 0.1.0 has neither.
	Identity    string `msgpack:"Identity"`
	HistorySeal string `msgpack:"HistorySeal"`

	Plan    population.Plan `msgpack:"Plan"`
	History history.Lengths `msgpack:"History"`
	Seconds float64         `msgpack:"Seconds"` // spent on the run so far, however often it was continued
	Damaged []int           `msgpack:"Damaged"` // the checkpoints that were passed over, which rotation spares
	// Superseded is the last checkpoint of each older version, which rotation also spares.
	Superseded []int `msgpack:"Superseded"`
	// FirstVersion is the version of the saved form in which the run began.
	FirstVersion int `msgpack:"FirstVersion"`
	// KeptSince is the moment, such as "day 12", from which the history has every genome and input; "" for the start.
	KeptSince string `msgpack:"KeptSince"`
	// Waypoints are the checkpoints that are kept to go back to, in order, ending with this one.
	Waypoints []waypoint `msgpack:"Waypoints"`
	Origin    *Origin    `msgpack:"Origin"`
}

const checkpointParts = 3

// EncodeMsgpack writes the label, the state and the state's hash.
func (c *checkpoint) EncodeMsgpack(e *msgpack.Encoder) error {
	sum := sha256.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(e.Writer(), sum), 1<<16)
	if err := cmp.Or(e.EncodeArrayLen(checkpointParts), e.Encode(c.label), packed.Encode(buffer, c.run.State()), buffer.Flush()); err != nil {
		return err
	}
	c.hash = hex.EncodeToString(sum.Sum(nil)[:16])
	return e.EncodeString(c.hash)
}

func (c *checkpoint) write(path string) error {
	return saves.WriteFile(path, saves.KeepExisting, func(w io.Writer) error { return checkpointEnvelope.Write(w, c) })
}

func readCheckpoint(dir string, serial, workers int) (*checkpoint, error) {
	path := saves.CheckpointPath(dir, serial)
	data, err := saves.ReadFile(path, checkpointEnvelope.MaxFileBytes())
	if err != nil {
		return nil, err
	}
	c := &checkpoint{serial: serial}
	decode := func(version uint32, content envelope.Content) error {
		parts, err := openParts(version, content)
		if err != nil {
			return err
		}
		c.version = version
		return c.decode(parts, workers)
	}
	if err := checkpointEnvelope.OpenLarge(data, decode); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if c.version < versions.Present {
		c.Superseded = append(c.Superseded, serial)
	}
	if c.version == 1 {
		c.KeptSince = moment(c.run)
		c.addWaypoint(0)
	}
	return c, nil
}

// decode resumes the run. It takes the parts in turn, since the label says what the state is.
func (c *checkpoint) decode(d *versions.Decoder, workers int) error {
	if err := d.Decode(versions.Label, &c.label); err != nil {
		return err
	}
	run, err := resumeRun(c.Plan, func(state any) error { return d.Decode(stateRoot(c.Plan), state) }, workers)
	if err != nil {
		return err
	}
	if err := d.Decode("string", &c.hash); err != nil {
		run.Close()
		return err
	}
	c.run = run
	return nil
}

// openParts starts at the first of a checkpoint's parts. Only an upgrade needs them all in memory.
func openParts(version uint32, content envelope.Content) (*versions.Decoder, error) {
	wrongNumber := errors.New("it has the wrong number of parts")
	if version == versions.Present {
		values := content.Decoder()
		if count, err := values.EnterList(); err != nil || count != checkpointParts {
			return nil, cmp.Or(err, wrongNumber)
		}
		return versions.PresentDecoder(values), nil
	}
	whole, err := content.Bytes()
	parts, ok := bytes.CutPrefix(whole, []byte{msgpcode.FixedArrayLow | checkpointParts})
	if err != nil || !ok {
		return nil, cmp.Or(err, wrongNumber)
	}
	return versions.NewDecoder(version, parts), nil
}
