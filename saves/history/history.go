package history

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"strings"

	"savannah/saves/envelope"

	_ "modernc.org/sqlite" // the driver
)

// History is a run's record of every birth and death, as of one checkpoint.
type History struct {
	db      *sql.DB
	lengths Lengths
}

// Lengths is the number of rows in each table, by its name.
type Lengths map[string]int64

// File is the history's name in a run folder.
const File = "history.db"

// Purpose is what a history is opened for.
type Purpose string

// The ways to open a history. A commit must be on the disk before the
// checkpoint that counts its rows, hence synchronous(full).
const (
	ForWriting Purpose = "_pragma=busy_timeout(10000)&_pragma=synchronous(full)"
	ForReading Purpose = "_pragma=busy_timeout(10000)&mode=ro"
)

// Open opens the history at a path.
func Open(path string, purpose Purpose) (*History, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: string(purpose)}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	h := &History{db: db, lengths: Lengths{}}
	if err := h.measure(purpose); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return h, nil
}

// measure finds the tables' lengths, first making any that are missing.
func (h *History) measure(purpose Purpose) error {
	var version, things int
	if err := h.db.QueryRow("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &things); err != nil {
		return err
	}
	if version > historyVersion {
		return fmt.Errorf("%w; upgrade to open it", envelope.ErrNewer)
	}
	if version == 0 && things > 0 {
		return fmt.Errorf("%w: it is some other database; move it, or choose another folder", envelope.ErrWrongKind)
	}
	if purpose == ForWriting {
		if _, err := h.db.Exec("PRAGMA journal_mode = wal"); err != nil {
			return err
		}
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
func createTables(tx *sql.Tx, purpose Purpose) error {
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
		if purpose == ForWriting {
			create = strings.Replace(create, " TEMP", "", 1) + fmt.Sprintf("; PRAGMA user_version = %d", historyVersion)
		}
		if _, err := tx.Exec(create); err != nil {
			return err
		}
	}
	return nil
}

// Lengths is how many rows each table has, which later writes do not change.
func (h *History) Lengths() Lengths { return maps.Clone(h.lengths) }

// Begun reports whether it holds more than the births of a run's founders.
func (h *History) Begun() bool {
	return h.lengths["censuses"]+h.lengths["deaths"]+h.lengths["fitness"] > 0
}

// Close lets go of the database.
func (h *History) Close() error { return h.db.Close() }
