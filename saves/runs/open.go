package runs

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"

	"savannah/saves"
	"savannah/saves/history"
)

// Open continues a run from its newest good checkpoint, and takes its history
// back to agree with that. A history that is lost or damaged is set aside and
// begun again. One that is another's is refused, and nothing is changed.
func Open(dir string, workers int) (*Folder, error) {
	if !saves.IsRun(dir) {
		return nil, noRun(dir)
	}
	return lockFolder(dir, func(f *Folder) (err error) {
		if f.Snapshot, err = newestSnapshot(dir, workers); err != nil {
			return err
		}
		past, err := f.findHistory(workers)
		switch {
		case err == nil:
			err = f.continueHistory(past)
		case errors.As(err, new(lostError)):
			err = f.replaceHistory(err)
		case errors.Is(err, ErrForeignHistory):
			err = fmt.Errorf("%w; nothing was changed. Put back the run's own, or move this one away to go on without a history", err)
		}
		if err != nil {
			return err
		}
		f.warnOfLostHistory()
		return cmp.Or(f.keepGenomes(), f.resumeReplays())
	})
}

// continueHistory opens for writing the history that has been read and found to agree.
func (f *Folder) continueHistory(read *history.History) (err error) {
	owner := read.Owner()
	if err := read.Close(); err != nil {
		return err
	}
	if f.History, err = history.Open(f.historyPath(), history.ForWriting); err != nil {
		return err
	}
	// The run writes every other row again as it lives through the same days.
	if f.History.Lengths()["journal"] > f.saved.History["journal"] {
		kept, err := f.History.KeepCopy(f.historyPath())
		if err != nil {
			return err
		}
		f.warn("What was done to the run after %s is in no good checkpoint. The history that records it is kept as %s", moment(f.Run), kept)
	}
	owner.Identity = cmp.Or(f.saved.Identity, owner.Identity, rand.Text())
	f.saved.Identity = owner.Identity
	if err := f.History.SetOwner(owner); err != nil {
		return err
	}
	return f.History.Rewind(f.saved.History)
}

// replaceHistory saves at once, since no checkpoint agrees with the new history until then.
func (f *Folder) replaceHistory(loss error) error {
	kept, err := history.SetAside(f.historyPath())
	if err != nil {
		return err
	}
	if kept != "" {
		f.warn("%v. What was there is kept as %s, and a new history is begun", loss, kept)
	} else {
		f.warn("%v. A new history is begun", loss)
	}
	f.saved.Identity = cmp.Or(f.saved.Identity, rand.Text())
	f.saved.Damaged = append(f.saved.Damaged, f.saved.serial) // spared, in case its history is found again
	if f.History, err = history.Open(f.historyPath(), history.ForWriting); err != nil {
		return err
	}
	if err := f.beginAgain(); err != nil {
		return err
	}
	return f.Save()
}
