package history

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"savannah/saves/envelope"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations are the scripts 1.sql, 2.sql and so on. A database's user_version is how many of them it has had.
func migrations() (scripts []string) {
	for {
		script, err := migrationFiles.ReadFile(fmt.Sprintf("migrations/%d.sql", len(scripts)+1))
		if err != nil {
			return scripts
		}
		scripts = append(scripts, string(script))
	}
}

// upgrade brings the database to the last script's schema. A writer first keeps
// a copy of the old one, and a reader upgrades a copy and leaves it alone.
func (h *History) upgrade(path string, purpose Purpose, scripts []string) error {
	var version, things int
	err := h.db.QueryRow("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &things)
	switch {
	case err != nil:
		return err
	case version > len(scripts):
		return fmt.Errorf("%w; upgrade to open it", envelope.ErrNewer)
	case version < 0 || version == 0 && things > 0:
		return fmt.Errorf("%w: it is some other database; move it, or choose another folder", envelope.ErrWrongKind)
	}
	outdated := version < len(scripts)
	if purpose == ForWriting {
		if _, err = h.db.Exec("PRAGMA journal_mode = wal"); err == nil && outdated && version > 0 {
			err = h.keepCopy(fmt.Sprintf("%s-v%d.db", strings.TrimSuffix(path, ".db"), version))
		}
	} else if outdated && h.scratch == "" {
		err = h.moveToCopy()
	}
	if err != nil || !outdated {
		return err
	}
	return h.transact(func(tx *sql.Tx) error {
		for i, script := range scripts[version:] {
			if _, err := tx.Exec(fmt.Sprintf("%s\n;PRAGMA user_version = %d", script, version+i+1)); err != nil {
				return fmt.Errorf("migration %d: %w", version+i+1, err)
			}
		}
		return nil
	})
}

// keepCopy makes a copy that appears whole or not at all. One that is already there is of an earlier state, and gives way.
func (h *History) keepCopy(path string) error {
	draft := path + ".draft"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	createEmpty(draft)
	if _, err := h.db.Exec("VACUUM INTO ?", draft); err != nil {
		return fmt.Errorf("cannot copy it: %w", err)
	}
	return os.Rename(draft, path)
}

func (h *History) moveToCopy() error {
	path, err := h.scratchFile()
	if err != nil {
		return err
	}
	if err := errors.Join(h.keepCopy(path), h.db.Close()); err != nil {
		return err
	}
	return h.connect(path, durable)
}
