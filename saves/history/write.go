package history

import (
	"database/sql"
	"fmt"
	"maps"
	"strings"

	"savannah/population"
)

func (h *History) transact(work func(*sql.Tx) error) error {
	tx, err := h.db.Begin()
	if err != nil {
		return nameCause(err)
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often done so itself, and err is the cause
		return nameCause(err)
	}
	return nameCause(tx.Commit())
}

// Add writes all of some records or, if it fails, none.
func (h *History) Add(c *population.Records) error {
	grown := maps.Clone(h.lengths)
	err := h.transact(func(tx *sql.Tx) (err error) {
		if grown["genomes"], err = addGenomes(tx, grown["genomes"], c.Births); err != nil {
			return err
		}
		for _, t := range tables {
			if t.rows == nil {
				continue
			}
			insert, err := tx.Prepare(fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", t.name, t.columns, strings.Repeat(", ?", strings.Count(t.columns, ","))))
			if err != nil {
				return err
			}
			t.rows(c, func(values ...any) {
				if err == nil {
					_, err = insert.Exec(values...)
					grown[t.name]++
				}
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		h.lengths = grown
	}
	return err
}

// Limit hides the rows that came after a checkpoint.
func (h *History) Limit(saved Lengths) {
	for _, t := range tables {
		h.lengths[t.name] = min(h.lengths[t.name], saved[t.name])
	}
}

// Rewind removes the rows that came after a checkpoint. The run writes them
// again as it lives through the same days.
func (h *History) Rewind(saved Lengths) error {
	h.Limit(saved)
	return h.transact(func(tx *sql.Tx) error {
		for _, t := range tables {
			if _, err := tx.Exec("DELETE FROM "+t.name+" WHERE row > ?", saved[t.name]); err != nil {
				return err
			}
		}
		return nil
	})
}
