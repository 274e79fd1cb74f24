package saves

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Overwrite says whether a write may replace a file.
type Overwrite bool

// The two choices.
const (
	KeepExisting    Overwrite = false
	ReplaceExisting Overwrite = true
)

const draftPrefix = ".draft-"

// WriteFile makes a file from whatever write writes. The file appears whole and
// on disk or not at all, and a failure leaves any old one as it was. If one is
// in the way and is to be kept, the error is fs.ErrExist.
func WriteFile(path string, overwrite Overwrite, write func(io.Writer) error) error {
	permissions := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return fmt.Errorf("cannot write %s: a folder, a device or a pipe has that name; choose another", path)
		}
		permissions = info.Mode().Perm() // a private file stays private
	}
	draft := filepath.Join(filepath.Dir(path), draftPrefix+rand.Text())
	defer func() { _ = os.Remove(draft) }() // already gone after a rename
	err := writeSynced(draft, permissions, write)
	if err == nil {
		err = publish(draft, path, overwrite)
	}
	if err != nil {
		// The draft's name would only puzzle the user.
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == draft {
			err = pathErr.Err
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// WriteBytes is WriteFile for content that is at hand.
func WriteBytes(path string, overwrite Overwrite, data []byte) error {
	return WriteFile(path, overwrite, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func writeSynced(path string, permissions fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 1<<16)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func publish(draft, path string, overwrite Overwrite) error {
	if overwrite {
		return os.Rename(draft, path)
	}
	if os.Link(draft, path) == nil {
		return nil
	}
	// Either the name is taken or, as on a memory card, there are no hard links.
	claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fs.ErrExist
	} else if err != nil {
		return err
	}
	return cmp.Or(claim.Close(), os.Rename(draft, path))
}

// syncFolder makes a new name outlast a power cut, where folders can be synced.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// RemoveDrafts clears a folder of what killed writers left. Nobody else may be writing there.
func RemoveDrafts(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
