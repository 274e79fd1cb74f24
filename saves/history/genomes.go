package history

import (
	"database/sql"

	"github.com/klauspost/compress/zstd"

	"savannah/genome"
	"savannah/genome/delta"
	"savannah/population"
)

// Whole genomes are compressed with the first of them as zstd's dictionary, so
// that a founder takes only the bytes in which it differs from that one.
const firstGenomeID = 1

// addGenomes writes the births' genomes, and returns how many rows the table then has.
func addGenomes(tx *sql.Tx, rows int64, births []population.Birth) (int64, error) {
	insert, err := tx.Prepare("INSERT INTO genomes (creature, difference, whole) VALUES (?, ?, ?)")
	if err != nil {
		return 0, err
	}
	var packer *zstd.Encoder
	for _, b := range births {
		var whole []byte
		switch {
		case b.Genome == nil && b.Difference == nil:
			continue
		case b.Genome == nil:
		case rows == 0:
			whole = b.Genome.Bytes()
		default:
			if packer == nil {
				if packer, err = newPacker(tx); err != nil {
					return 0, err
				}
			}
			whole = packer.EncodeAll(b.Genome.Bytes(), nil)
		}
		if _, err := insert.Exec(b.ID, b.Difference, whole); err != nil {
			return 0, err
		}
		rows++
	}
	return rows, nil
}

const firstGenome = "SELECT whole FROM genomes WHERE row = 1"

func newPacker(tx *sql.Tx) (*zstd.Encoder, error) {
	var first []byte
	if err := tx.QueryRow(firstGenome).Scan(&first); err != nil {
		return nil, err
	}
	return zstd.NewWriter(nil, zstd.WithEncoderDictRaw(firstGenomeID, first), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<17))
}

// KeepsGenomes is false of a history from 0.1.0, or one begun again, until AddGenomes.
func (h *History) KeepsGenomes() bool { return h.lengths["genomes"] > 0 }

// AddGenomes enters the genomes of creatures that were born before the history kept any.
func (h *History) AddGenomes(of []population.Profile) error {
	births := make([]population.Birth, len(of))
	for i, one := range of {
		births[i].ID, births[i].Genome = one.ID, one.Genome
	}
	var rows int64
	err := h.transact(func(tx *sql.Tx) (err error) {
		rows, err = addGenomes(tx, h.lengths["genomes"], births)
		return err
	})
	if err == nil {
		h.lengths["genomes"] = rows
	}
	return err
}

// Genome is that of any creature. The error is ErrUnrecorded if it was not kept.
func (h *History) Genome(id population.ID) (g *genome.Genome, err error) {
	err = h.withGenomes(id, func(look lookUp) error {
		g, err = delta.Rebuild(id, look)
		return err
	})
	return g, err
}

// GeneOrigin is delta.Origin for the gene at a place, from 0, in a creature's genome g.
func (h *History) GeneOrigin(id population.ID, g *genome.Genome, place int) (first population.ID, arose bool, err error) {
	err = h.withGenomes(id, func(look lookUp) error {
		first, arose, err = delta.Origin(id, g, place, look)
		return err
	})
	return first, arose, err
}

// GenomesEnteredAfter counts the rows that AddGenomes wrote in a history of some lengths that had none.
func (h *History) GenomesEnteredAfter(at Lengths) (rows int64, err error) {
	err = h.db.QueryRow(`SELECT coalesce((SELECT g.row - 1 FROM genomes g JOIN births b ON b.id = g.creature
		WHERE b.row > ? AND g.row <= ?2 ORDER BY g.row LIMIT 1), ?2)`, at["births"], h.lengths["genomes"]).Scan(&rows)
	return rows, nameCause(err)
}
