package history

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
)

// Branch copies the history as it was at some lengths to a path, for another run to write to.
func (h *History) Branch(path, identity string, at Lengths) (*History, error) {
	if err := h.keepCopy(path); err != nil {
		return nil, nameCause(err)
	}
	branch, err := Open(path, ForWriting)
	if err != nil {
		return nil, err
	}
	at = maps.Clone(at)
	delete(at, "replays")
	if err := cmp.Or(branch.SetOwner(Owner{identity, h.owner.LostBefore}), branch.Rewind(at), branch.shrink()); err != nil {
		return nil, errors.Join(err, branch.Close())
	}
	return branch, nil
}

// shrink gives the disk back the room of the rows that were removed, if that is most of it.
func (h *History) shrink() error {
	var sparse bool
	err := h.db.QueryRow("SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count").Scan(&sparse)
	if sparse {
		_, err = h.db.Exec("VACUUM; PRAGMA wal_checkpoint(truncate)")
	}
	return nameCause(err)
}

// Contains reports whether another history tells of the same births, deaths and censuses as far as it goes.
func (h *History) Contains(other *History) (bool, error) {
	at := other.Lengths()
	delete(at, "journal") // like adoptions on one step may be one row or several
	ours, err := h.Seal(at)
	theirs, otherErr := other.Seal(at)
	err = errors.Join(err, otherErr)
	return err == nil && ours == theirs, err
}

// Remove deletes all the files of the history at a path.
func Remove(path string) error {
	for _, suffix := range Suffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
