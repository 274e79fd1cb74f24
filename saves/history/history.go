package history

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

// History is a run's record of every birth and death, as of one checkpoint.
type History struct {
	db      *sql.DB
	lengths Lengths
	scratch string // the folder of a copy that is read in place of an old history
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

// Lengths is how many rows each table has, which later writes do not change.
func (h *History) Lengths() Lengths { return maps.Clone(h.lengths) }

// Begun reports whether it holds more than the births of a run's founders.
func (h *History) Begun() bool {
	return h.lengths["censuses"]+h.lengths["deaths"]+h.lengths["fitness"] > 0
}

// Open opens the history at a path, in the present schema.
func Open(path string, purpose Purpose) (*History, error) { return open(path, purpose, migrations()) }

func open(path string, purpose Purpose, scripts []string) (*History, error) {
	h := &History{lengths: Lengths{}}
	if err := h.connect(path, purpose); err != nil {
		return nil, err
	}
	err := h.upgrade(path, purpose, scripts)
	if err == nil {
		err = h.measure()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), h.Close())
	}
	return h, nil
}

func (h *History) connect(path string, purpose Purpose) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: string(purpose)}
	db, err := sql.Open("sqlite", address.String())
	if err == nil {
		db.SetMaxOpenConns(1)
		h.db = db
	}
	return err
}

// measure finds the tables' lengths.
func (h *History) measure() error {
	for _, t := range tables {
		var length int64
		if err := h.db.QueryRow("SELECT coalesce(max(rowid), 0) FROM " + t.name).Scan(&length); err != nil {
			return err
		}
		h.lengths[t.name] = length
	}
	return nil
}

// Close lets go of the database.
func (h *History) Close() error { return errors.Join(h.db.Close(), os.RemoveAll(h.scratch)) }
