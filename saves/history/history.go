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

	code "modernc.org/sqlite/lib"

	"savannah/saves/envelope"
)

// History is a run's record of every birth and death, as of one checkpoint.
type History struct {
	db      *sql.DB
	lengths Lengths
	owner   Owner
	scratch string // the folder of a copy that is read in place of the history
}

// Lengths is the number of rows in each table, by its name.
type Lengths map[string]int64

// File is the history's name in a run folder.
const File = "history.db"

// Purpose is what a history is opened for.
type Purpose int

// The ways to open a history. A reader checks it for damage, and changes nothing in its folder.
const (
	ForWriting Purpose = iota
	ForReading
)

// The ways to connect. A commit must be on the disk before the checkpoint that
// counts its rows, hence synchronous(full).
const (
	durable     = "_pragma=synchronous(full)"
	readOnly    = "mode=ro"
	readAndTidy = "mode=rw"
	withoutLog  = "mode=ro&immutable=1"
)

// Lengths is how many rows each table has, which later writes do not change.
func (h *History) Lengths() Lengths { return maps.Clone(h.lengths) }

// Covers reports whether no table is shorter than in some other lengths.
func (l Lengths) Covers(other Lengths) bool {
	for table, length := range other {
		if l[table] < length {
			return false
		}
	}
	return true
}

// Empty reports whether no table has a row.
func (l Lengths) Empty() bool { return Lengths{}.Covers(l) }

// Begun reports whether it holds more than the births of a run's founders.
func (h *History) Begun() bool {
	return h.lengths["censuses"]+h.lengths["deaths"]+h.lengths["fitness"]+h.lengths["journal"] > 0
}

// Open opens the history at a path, in the present schema. The error is
// fs.ErrNotExist, or envelope's ErrDamaged, ErrWrongKind or ErrNewer, where one applies.
func Open(path string, purpose Purpose) (*History, error) { return open(path, purpose, migrations()) }

// Temporary is an empty history that Close removes.
func Temporary() (*History, error) {
	var holder History
	path, err := holder.scratchFile()
	if err != nil {
		return nil, err
	}
	h, err := Open(path, ForWriting)
	if err != nil {
		return nil, errors.Join(err, holder.Close())
	}
	h.scratch = holder.scratch
	return h, nil
}

func open(path string, purpose Purpose, scripts []string) (_ *History, err error) {
	h := &History{lengths: Lengths{}}
	if purpose == ForWriting {
		createEmpty(path)
		err = h.connect(path, durable)
	} else if err = h.connectToRead(path); err == nil {
		err = h.check()
	}
	if err == nil {
		err = h.upgrade(path, purpose, scripts)
	}
	if err == nil {
		err = h.measure()
	}
	if codeOf(err) == code.SQLITE_ERROR && purpose == ForReading { // a table is not as its version says
		err = fmt.Errorf("%w (%w)", envelope.ErrDamaged, err)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, nameCause(err)), h.Close())
	}
	return h, nil
}

// createEmpty makes a new file for SQLite, which would let only its owner write to it, whatever the umask.
func createEmpty(path string) {
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
		_ = file.Close() // nothing was written
	}
}

func (h *History) connect(path, access string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(10000)&" + access}
	db, err := sql.Open("sqlite", address.String())
	if err == nil {
		db.SetMaxOpenConns(1)
		h.db = db
	}
	return err
}

// measure finds the owner and the tables' lengths.
func (h *History) measure() (err error) {
	if h.owner.Identity == "" {
		if h.owner, err = h.readOwner(); err != nil {
			return err
		}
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

// Close lets go of the database.
func (h *History) Close() (err error) {
	if h.db != nil {
		err = h.db.Close()
	}
	return errors.Join(err, os.RemoveAll(h.scratch))
}
