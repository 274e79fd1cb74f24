package history

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"

	"savannah/population"
)

// Owner says whose history one is.
type Owner struct {
	Identity   string // of its run; "" in a history that 0.1.0 wrote
	LostBefore string // such as "day 12", if it was begun again there
}

// Owner is whose history this is.
func (h *History) Owner() Owner { return h.owner }

func (h *History) readOwner() (o Owner, err error) {
	if err = h.db.QueryRow("SELECT identity, lost_before FROM run").Scan(&o.Identity, &o.LostBefore); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return o, err
}

// SetOwner says whose history this is, in the file itself and not only in its write-ahead log.
func (h *History) SetOwner(o Owner) error {
	if o == h.owner {
		return nil
	}
	err := h.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO run (row, identity, lost_before) VALUES (1, ?, ?)", o.Identity, o.LostBefore)
		return err
	})
	if err == nil {
		h.owner = o
		_, err = h.db.Exec("PRAGMA wal_checkpoint")
	}
	return nameCause(err)
}

// sealed is what Seal looks at. Checkpoints hold the result, so this never changes.
var sealed = [...]struct{ table, columns string }{
	{"births", "id, name, step, hex(looks)"},
	{"deaths", "creature, step, cause"},
	{"censuses", "day, population, births, CAST(diversity * 1e9 AS INTEGER)"},
	{"fitness", "generation, mind, CAST(mean * 1e6 AS INTEGER)"},
	{"journal", "input"},
}

// Seal is a digest of the last rows within some lengths. It tells apart two
// copies of one run that have gone different ways.
func (h *History) Seal(at Lengths) (string, error) {
	sum := sha256.New()
	for _, s := range sealed {
		var row sql.RawBytes
		query := fmt.Sprintf("SELECT concat_ws(' ', row, %s) FROM %s WHERE row = %d", s.columns, s.table, at[s.table])
		if err := h.query(query, func() error { _, err := fmt.Fprintf(sum, "%s\n", row); return err }, &row); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:16]), nil
}

// Deaths counts the deaths within some lengths.
func (h *History) Deaths(at Lengths) (all population.DeathCounts, err error) {
	var count population.DeathCount
	query := fmt.Sprintf("SELECT cause, count(*) FROM deaths WHERE row <= %d GROUP BY cause", at["deaths"])
	err = h.query(query, func() error { all.Add(count.Cause, count.Deaths); return nil }, &count.Cause, &count.Deaths)
	return all, err
}
