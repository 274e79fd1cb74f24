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
	if err := checkVacant(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(dir, saves.CheckpointsFolder), 0o777); err != nil {
		return nil, err
	}
	return lockFolder(dir, func(f *Folder) error {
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

// Save writes the history and then a checkpoint. If it fails, or the process
// dies in it, the last checkpoint stands; it may be tried again.
func (f *Folder) Save() error {
	if err := f.save(); err != nil {
		return fmt.Errorf("cannot save in %s, so the run stands at its last good checkpoint: %w", f.Dir, err)
	}
	// An extinct run keeps all that is left from before its end.
	if f.Run.Progress().Extinct {
		return nil
	}
	return rotate(f.Dir, slices.Concat(f.saved.Damaged, f.saved.Superseded))
}

func (f *Folder) save() error {
	for f.unsaved = append(f.unsaved, f.Run.TakeRecords()); len(f.unsaved) > 0; f.unsaved = slices.Delete(f.unsaved, 0, 1) {
		if err := f.History.Add(&f.unsaved[0]); err != nil {
			return err
		}
	}
	serials, err := saves.CheckpointSerials(f.Dir)
	if err != nil {
		return err
	}
	now, next := time.Now(), *f.saved
	next.run, next.History = f.Run, f.History.Lengths()
	if next.HistorySeal, err = f.History.Seal(next.History); err != nil {
		return err
	}
	next.Seconds += now.Sub(f.savedAt).Seconds()
	if err := next.write(saves.CheckpointPath(f.Dir, 1+slices.Max(append(serials, 0)))); err != nil {
		return err
	}
	f.saved, f.savedAt = &next, now
	return nil
}

// Close lets go of the folder without saving.
func (f *Folder) Close() error {
	var err error
	if f.Snapshot != nil {
		err = f.Snapshot.Close()
	}
	return errors.Join(err, f.lock.Close())
}
