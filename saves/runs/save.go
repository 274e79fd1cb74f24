package runs

import (
	"fmt"
	"slices"
	"time"

	"savannah/saves"
)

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
	return rotate(f.Dir, &f.saved.label)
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
	next.serial = 1 + slices.Max(append(serials, 0))
	next.addWaypoint(checkpointSize(f.Dir, f.saved.serial))
	if err := next.write(saves.CheckpointPath(f.Dir, next.serial)); err != nil {
		return err
	}
	f.saved, f.savedAt = &next, now
	return nil
}
