package saves

import (
	"errors"
	"path/filepath"
	"time"

	"savannah/population"
)

// Snapshot is a run as of one checkpoint.
type Snapshot struct {
	Dir      string
	Run      population.Run
	History  *History
	Warnings []string // of damaged checkpoints that were passed over

	saved *checkpoint
}

// ReadRun opens a run's newest checkpoint without changing or locking
// anything, so another process may be breeding there.
func ReadRun(dir string, workers int) (*Snapshot, error) {
	s, err := openSnapshot(dir, forReading, workers)
	if err != nil {
		return nil, err
	}
	if err := s.History.limit(s.saved.History); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func openSnapshot(dir, purpose string, workers int) (*Snapshot, error) {
	saved, warnings, err := newestCheckpoint(dir, workers)
	if err != nil {
		return nil, err
	}
	history, err := openHistory(filepath.Join(dir, historyFile), purpose)
	if err != nil {
		saved.run.Close()
		return nil, err
	}
	return &Snapshot{Dir: dir, Run: saved.run, History: history, Warnings: warnings, saved: saved}, nil
}

// Plan is what the run was started with.
func (s *Snapshot) Plan() population.Plan { return s.saved.Plan }

// StateHash is the same for two checkpoints only if they hold the same state.
func (s *Snapshot) StateHash() string { return s.saved.hash }

// Spent is the time that the run has taken, in all its sittings.
func (s *Snapshot) Spent() time.Duration {
	return time.Duration(s.saved.Seconds * float64(time.Second))
}

// Sweeps returns the sweeps that have ended and then those that go on.
func (s *Snapshot) Sweeps() ([]population.Sweep, error) {
	ended, err := s.History.Sweeps()
	return append(ended, s.Run.Outlook().Spreading...), err
}

// Close lets go of the run and its history.
func (s *Snapshot) Close() error {
	s.Run.Close()
	return s.History.db.Close()
}
