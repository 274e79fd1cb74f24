package history

import (
	"database/sql"
	"errors"
	"fmt"

	"github.com/klauspost/compress/zstd"

	"savannah/genome"
	"savannah/genome/delta"
	"savannah/population"
)

type lookUp = func(population.ID) (delta.Record[population.ID], error)

// withGenomes lends out a way to look up genomes' records, for a question about one creature.
func (h *History) withGenomes(about population.ID, use func(lookUp) error) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("creature %d: %w", about, nameCause(err))
		}
	}()
	if !h.KeepsGenomes() {
		return errGenomeUnrecorded
	}
	var first []byte
	if err := h.db.QueryRow(firstGenome).Scan(&first); err != nil {
		return err
	}
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderDictRaw(firstGenomeID, first), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(genome.MaxBytes))
	if err != nil {
		return err
	}
	defer unpacker.Close()
	query, err := h.db.Prepare(`SELECT g.row, coalesce(mother, 0), coalesce(father, 0), difference, whole
		FROM genomes g LEFT JOIN births b ON b.id = g.creature WHERE g.creature = ?`)
	if err != nil {
		return err
	}
	defer func() { _ = query.Close() }() // it wrote nothing
	return use(func(id population.ID) (r delta.Record[population.ID], err error) {
		var row int64
		var whole []byte
		err = query.QueryRow(int64(id)).Scan(&row, &r.Parents[0], &r.Parents[1], &r.Difference, &whole)
		switch {
		case errors.Is(err, sql.ErrNoRows) || row > h.lengths["genomes"]:
			err = errGenomeUnrecorded
		case row == 1:
			r.Whole = func() ([]byte, error) { return whole, nil }
		case whole != nil:
			r.Whole = func() ([]byte, error) { return unpacker.DecodeAll(whole, nil) }
		}
		return r, err
	})
}

var errGenomeUnrecorded = fmt.Errorf("its genome %w", ErrUnrecorded)
