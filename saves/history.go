package saves

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"savannah/population"
)

// History is a run's record of every birth and death, as of one checkpoint.
type History struct {
	db      *sql.DB
	lengths lengths
}

// lengths is the number of rows in each table, by its name.
type lengths map[string]int64

// The ways to open a history. A commit must be on the disk before the
// checkpoint that counts its rows, hence synchronous(full).
const (
	forWriting = "_pragma=busy_timeout(10000)&_pragma=journal_mode(wal)&_pragma=synchronous(full)"
	forReading = "_pragma=busy_timeout(10000)&mode=ro"
)

func openHistory(path, purpose string) (*History, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: purpose}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	h := &History{db: db, lengths: lengths{}}
	if err := h.measure(purpose); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return h, nil
}

// measure finds the tables' lengths, first making any that are missing.
func (h *History) measure(purpose string) error {
	var version int
	if err := h.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > historyVersion {
		return errors.New("made by a newer Savannah; upgrade to open it")
	}
	if err := h.transact(func(tx *sql.Tx) error { return createTables(tx, purpose) }); err != nil {
		return err
	}
	for _, t := range tables {
		var length int64
		if err := h.db.QueryRow("SELECT coalesce(max(rowid), 0) FROM " + t.name).Scan(&length); err != nil {
			return err
		}
		h.lengths[t.name] = length
	}
	return nil
}

// createTables lets a history be opened that is older than some of the tables.
// A reader's are temporary, so that it changes nothing.
func createTables(tx *sql.Tx, purpose string) error {
	for _, t := range tables {
		var present bool
		if err := tx.QueryRow("SELECT count(*) FROM sqlite_schema WHERE name = ?", t.name).Scan(&present); err != nil {
			return err
		}
		if present {
			continue
		}
		// Naming the rowid keeps a user's VACUUM from renumbering it.
		create := fmt.Sprintf("CREATE TEMP TABLE %s (row INTEGER PRIMARY KEY, %s)", t.name, t.columns)
		if purpose == forWriting {
			create = strings.Replace(create, " TEMP", "", 1) + fmt.Sprintf("; PRAGMA user_version = %d", historyVersion)
		}
		if _, err := tx.Exec(create); err != nil {
			return err
		}
	}
	return nil
}

func (h *History) transact(work func(*sql.Tx) error) error {
	tx, err := h.db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often done so itself, and err is the cause
		return err
	}
	return tx.Commit()
}

// add writes all of a chronicle or, if it fails, none.
func (h *History) add(c *population.Chronicle) error {
	grown := maps.Clone(h.lengths)
	err := h.transact(func(tx *sql.Tx) error {
		for _, t := range tables {
			insert, err := tx.Prepare(fmt.Sprintf("INSERT INTO %s VALUES (NULL, ?%s)", t.name, strings.Repeat(", ?", strings.Count(t.columns, ","))))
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

// limit hides the rows that came after a checkpoint.
func (h *History) limit(saved lengths) error {
	for _, t := range tables {
		if h.lengths[t.name] < saved[t.name] {
			return fmt.Errorf("%s has %d %s where the checkpoint has %d; put back the one that belongs to this run",
				historyFile, h.lengths[t.name], t.name, saved[t.name])
		}
		h.lengths[t.name] = saved[t.name]
	}
	return nil
}

// rewind removes the rows that came after a checkpoint. The run writes them
// again as it lives through the same days.
func (h *History) rewind(saved lengths) error {
	if err := h.limit(saved); err != nil {
		return err
	}
	return h.transact(func(tx *sql.Tx) error {
		for _, t := range tables {
			if _, err := tx.Exec("DELETE FROM "+t.name+" WHERE row > ?", saved[t.name]); err != nil {
				return err
			}
		}
		return nil
	})
}
