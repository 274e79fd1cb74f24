package history

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"fmt"

	"savannah/genome"
	"savannah/population"
	"savannah/saves"
)

// encoded is a value that is made as it is written, so that a failure fails the write.
type encoded func() (driver.Value, error)

func (e encoded) Value() (driver.Value, error) { return e() }

// journalRow is an input as JSON, with a newcomer's genome or its creature file beside it.
func journalRow(in population.Input) []any {
	row := []any{in.Step, encoded(func() (driver.Value, error) {
		text, err := json.Marshal(in)
		return string(text), err
	}), nil, nil}
	switch {
	case in.Adoption == nil:
	case in.Adoption.Creature == nil:
		row[2] = encoded(func() (driver.Value, error) { return in.Adoption.Genome.MarshalBinary() })
	default:
		row[3] = encoded(func() (driver.Value, error) {
			var file bytes.Buffer
			err := saves.EncodeCreature(&file, &in.Adoption.Individual)
			return file.Bytes(), err
		})
	}
	return row
}

// Journal returns all that users have done to the run, in order.
func (h *History) Journal() ([]population.Input, error) { return h.inputs("journal") }

// Replays returns what a fork was to do again as it began, whether or not it has done so since.
func (h *History) Replays() ([]population.Input, error) { return h.inputs("replays") }

func (h *History) inputs(table string) (all []population.Input, err error) {
	var text, genes, creature []byte
	query := fmt.Sprintf("SELECT input, genome, creature FROM %s WHERE row <= %d ORDER BY row", table, h.lengths[table])
	err = h.query(query, func() error {
		in, err := readInput(text, genes, creature)
		if err != nil {
			return fmt.Errorf("row %d of the %s: %w", len(all)+1, table, err)
		}
		all = append(all, in)
		return nil
	}, &text, &genes, &creature)
	return all, err
}

func readInput(text, genes, creature []byte) (in population.Input, err error) {
	if err := json.Unmarshal(text, &in); err != nil || in.Adoption == nil {
		return in, err
	}
	if creature == nil {
		in.Adoption.Genome = new(genome.Genome)
		return in, in.Adoption.Genome.UnmarshalBinary(genes)
	}
	file, err := saves.Decode(creature)
	in.Adoption.Individual = file.AsIndividual()
	return in, err
}
