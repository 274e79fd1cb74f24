package runs

import (
	"errors"
	"time"

	"savannah/population"
	"savannah/saves/history"
)

// Snapshot is a run as of one checkpoint.
type Snapshot struct {
	Dir      string
	Run      population.Run
	History  *history.History
	Warnings []string // of damaged checkpoints that were passed over, and of history that is gone

	saved *checkpoint
}

// Read opens a run's newest checkpoint without changing or locking anything, so
// another process may be breeding there. Whatever is wrong with the history is
// only a warning, and History then holds what the checkpoint knows.
func Read(dir string, workers int) (*Snapshot, error) {
	s, err := newestSnapshot(dir, workers)
	if err != nil {
		return nil, err
	}
	if s.History, err = s.findHistory(workers); err == nil {
		s.History.Limit(s.saved.History)
	} else {
		s.warn("%v. It is not used", err)
		if s.History, err = history.Temporary(); err == nil {
			err = s.beginAgain()
			s.saved.addWaypoint(0)
		}
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.warnOfLostHistory()
	return s, nil
}

// newestSnapshot has no History yet.
func newestSnapshot(dir string, workers int) (*Snapshot, error) {
	saved, warnings, err := newestCheckpoint(dir, workers)
	if err != nil {
		return nil, err
	}
	return &Snapshot{Dir: dir, Run: saved.run, Warnings: warnings, saved: saved}, nil
}

// Plan is what the run was started with.
func (s *Snapshot) Plan() population.Plan { return s.saved.Plan }

// StateHash is the same for two checkpoints only if they hold the same state.
func (s *Snapshot) StateHash() string { return s.saved.hash }

// Spent is the time that the run has taken, however often it was continued.
func (s *Snapshot) Spent() time.Duration {
	return time.Duration(s.saved.Seconds * float64(time.Second))
}

// Sweeps returns the sweeps that have ended and then those that go on.
func (s *Snapshot) Sweeps() ([]population.Sweep, error) {
	ended, err := s.History.Sweeps()
	return append(ended, s.Run.Standings().Spreading...), err
}

// Close lets go of the run and its history.
func (s *Snapshot) Close() error {
	s.Run.Close()
	if s.History == nil {
		return nil
	}
	return s.History.Close()
}
