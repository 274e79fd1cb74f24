package runs

import (
	"errors"
	"path/filepath"
	"time"

	"savannah/population"
	"savannah/saves/history"
)

// Snapshot is a run as of one checkpoint.
type Snapshot struct {
	Dir      string
	Run      population.Run
	History  *history.History
	Warnings []string // of damaged checkpoints that were passed over

	saved *checkpoint
}

// Read opens a run's newest checkpoint without changing or locking
// anything, so another process may be breeding there.
func Read(dir string, workers int) (*Snapshot, error) {
	s, err := openSnapshot(dir, history.ForReading, workers)
	if err != nil {
		return nil, err
	}
	if err := s.History.Limit(s.saved.History); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func openSnapshot(dir string, purpose history.Purpose, workers int) (*Snapshot, error) {
	saved, warnings, err := newestCheckpoint(dir, workers)
	if err != nil {
		return nil, err
	}
	past, err := history.Open(filepath.Join(dir, history.File), purpose)
	if err != nil {
		saved.run.Close()
		return nil, err
	}
	return &Snapshot{Dir: dir, Run: saved.run, History: past, Warnings: warnings, saved: saved}, nil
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
	return s.History.Close()
}
