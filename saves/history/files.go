package history

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"savannah/saves"
)

// Suffixes turn the name of a history into those of all its files.
var Suffixes = [...]string{"", "-wal", "-shm", "-journal"}

// connectToRead leaves the history's folder as it finds it. SQLite makes a log
// even to read, which only a connection that may write clears away again; and a
// log that is there already is a live or killed run's, and must stay.
func (h *History) connectToRead(path string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	access := readOnly
	if exists(path + "-wal") {
		h.owner = ownerWithoutLog(path)
	} else if access = readAndTidy; !writable(path) {
		return h.connectToCopy(path)
	}
	if err := h.connect(path, access); err != nil {
		return err
	}
	if _, err := h.db.Exec("PRAGMA schema_version"); !cannotWrite(err) {
		return err
	}
	return errors.Join(h.db.Close(), h.connectToCopy(path))
}

// ownerWithoutLog is not deceived when a history has been put beside the log of another.
func ownerWithoutLog(path string) (o Owner) {
	var h History
	if h.connect(path, withoutLog) == nil {
		o, _ = h.readOwner() // if it cannot be read so, the log's word stands
		_ = h.Close()
	}
	return o
}

func (h *History) connectToCopy(path string) error {
	copied, err := h.scratchFile()
	for _, suffix := range Suffixes {
		if err == nil && suffix != "-shm" && exists(path+suffix) {
			err = copyFile(path+suffix, copied+suffix)
		}
	}
	if err != nil {
		return err
	}
	return h.connect(copied, durable)
}

// scratchFile is a path in a new folder that Close removes.
func (h *History) scratchFile() (_ string, err error) {
	h.scratch, err = os.MkdirTemp("", "savannah-history")
	return filepath.Join(h.scratch, File), err
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(saves.WriteFile(to, saves.KeepExisting, func(w io.Writer) error { _, err := io.Copy(w, file); return err }), file.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func writable(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	return err == nil && file.Close() == nil
}

// keptName is the first of history-kept-1.db and so on that is free.
func keptName(path string) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-kept-%d.db", strings.TrimSuffix(path, ".db"), n); !exists(name) && !exists(name+"-wal") {
			return name
		}
	}
}

// SetAside renames whatever is left of the history at a path, and returns its new path, or "" if nothing was.
func SetAside(path string) (kept string, err error) {
	name := keptName(path)
	for _, suffix := range Suffixes {
		if err := os.Rename(path+suffix, name+suffix); err == nil {
			kept = name
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}

// KeepCopy copies the history, whose path is given, to a new one that it returns.
func (h *History) KeepCopy(path string) (string, error) {
	name := keptName(path)
	return name, nameCause(h.keepCopy(name))
}
