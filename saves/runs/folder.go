package runs

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"savannah/population"
	"savannah/saves"
	"savannah/saves/history"
	"savannah/saves/versions"
)

const lockFile = "run.lock"

// ErrBusy means that another process has the run folder open.
var ErrBusy = errors.New("in use by another Savannah")

// Folder is a run folder that this process alone may write to. Its Run may be
// advanced, and what its Snapshot says of the rest is as of the last Save.
type Folder struct {
	*Snapshot
	lock    *flock.Flock
	savedAt time.Time
	unsaved []population.Records
}

// Create starts a run in a folder that is new or empty, and saves it.
func Create(dir string, plan population.Plan, workers int) (*Folder, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	return inNewFolder(dir, func(f *Folder) error {
		past, err := history.Open(filepath.Join(dir, history.File), history.ForWriting)
		if err != nil {
			return err
		}
		// Births alone are what a start leaves if it is killed before its first checkpoint.
		if saves.IsRun(dir) || past.Begun() {
			return errors.Join(fmt.Errorf("%s already holds a run's history; choose another folder", dir), past.Close())
		}
		run, err := startRun(plan, workers)
		if err != nil {
			return errors.Join(err, past.Close())
		}
		f.Snapshot = &Snapshot{Dir: dir, Run: run, History: past, saved: &checkpoint{label: label{Identity: rand.Text(), Plan: plan, FirstVersion: versions.Present}}}
		if err := cmp.Or(past.Rewind(history.Lengths{}), past.SetOwner(history.Owner{Identity: f.saved.Identity})); err != nil {
			return err
		}
		return f.Save()
	})
}

func inNewFolder(dir string, begin func(*Folder) error) (*Folder, error) {
	if err := checkVacant(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(dir, saves.CheckpointsFolder), 0o777); err != nil {
		return nil, err
	}
	return lockFolder(dir, begin)
}

// checkVacant refuses a folder with files that a run might overwrite.
func checkVacant(dir string) error {
	entries, err := os.ReadDir(filepath.Clean(dir)) // "" joins as the working folder, but does not open as it
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	own := []string{lockFile, saves.CheckpointsFolder}
	for _, suffix := range history.Suffixes {
		own = append(own, history.File+suffix)
	}
	for _, entry := range entries {
		if name := entry.Name(); !slices.Contains(own, name) && name[0] != '.' {
			return fmt.Errorf("%s holds %s and no checkpoint; choose a new or empty folder", filepath.Clean(dir), name)
		}
	}
	return err
}

func lockFolder(dir string, open func(*Folder) error) (*Folder, error) {
	f := &Folder{lock: flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666)), savedAt: time.Now()}
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("%s is %w; stop that one or choose another folder", dir, ErrBusy)
	}
	if err := errors.Join(saves.RemoveDrafts(filepath.Join(dir, saves.CheckpointsFolder)), open(f)); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Close lets go of the folder without saving.
func (f *Folder) Close() error {
	var err error
	if f.Snapshot != nil {
		err = f.Snapshot.Close()
	}
	return errors.Join(err, f.lock.Close())
}
