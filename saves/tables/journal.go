package tables

import (
	"encoding/json"
	"io"

	"savannah/saves/runs"
)

// WriteJournal writes one line of JSON for each thing that a user did to the run.
func WriteJournal(w io.Writer, run *runs.Snapshot) error {
	inputs, err := run.History.Journal()
	for lines := json.NewEncoder(w); err == nil && len(inputs) > 0; inputs = inputs[1:] {
		err = lines.Encode(inputs[0])
	}
	return err
}
