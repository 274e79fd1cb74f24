package runs

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/history"
)

// lostError says how a run's history is beyond use. The run may begin another.
type lostError struct{ error }

// ErrForeignHistory means that the history in a run's folder is not that run's.
var ErrForeignHistory = errors.New("is not this run's history")

func (s *Snapshot) historyPath() string { return filepath.Join(s.Dir, history.File) }

// findHistory opens the run's history to read, and goes back to an earlier checkpoint if it is behind.
func (s *Snapshot) findHistory(workers int) (*history.History, error) {
	path := s.historyPath()
	past, err := history.Open(path, history.ForReading)
	if err == nil {
		if err = s.matchCheckpoint(past, workers); err == nil {
			return past, nil
		}
		_ = past.Close() // nothing was written
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = lostError{fmt.Errorf("%s is missing", path)}
	case errors.Is(err, envelope.ErrDamaged):
		err = lostError{fmt.Errorf("%s is damaged", path)}
	}
	return nil, err
}

func (s *Snapshot) matchCheckpoint(past *history.History, workers int) error {
	path, owner := s.historyPath(), past.Owner().Identity
	if agrees, err := s.saved.continues(past); agrees || err != nil {
		return err
	}
	if owner == "" && past.Lengths().Empty() {
		return lostError{fmt.Errorf("%s is empty", path)}
	}
	earlier, err := s.saved.savedWith(s.Dir, past, workers)
	switch {
	case err != nil:
		return err
	case earlier != nil:
		s.warn("%s is behind the last save, at %s, so the run goes back to %s, at %s. The later checkpoints are kept; "+
			"without that history the run would go on from the last", path, moment(s.Run), saves.CheckpointPath(s.Dir, earlier.serial), moment(earlier.run))
		s.Run.Close()
		s.saved, s.Run = earlier, earlier.run
		return nil
	case owner == "":
		return fmt.Errorf("%s %w, or is older than every checkpoint", path, ErrForeignHistory)
	case owner != s.saved.Identity:
		return fmt.Errorf("%s %w, but another's", path, ErrForeignHistory)
	}
	return lostError{fmt.Errorf("%s agrees with no checkpoint, being older or from a copy of the run", path)}
}

// moment says in words where a run stands.
func moment(run population.Run) string {
	p := run.Progress()
	if p.TrialScores != nil {
		return fmt.Sprintf("generation %d", p.Generations)
	}
	return fmt.Sprintf("day %d", p.Days)
}

// beginAgain fills an empty history with what the checkpoint knows: who is alive, and of what species.
func (s *Snapshot) beginAgain() (err error) {
	var known population.Records
	s.saved.KeptSince, s.saved.Waypoints = moment(s.Run), nil // the journal that led on from them is gone
	standings := s.Run.Standings()
	present := standings.Living
	switch run := s.Run.(type) {
	case *wild.Run:
		known.Species = run.LivingSpecies()
	case *islands.Run:
		known.Species, err = run.LivingSpecies()
	default:
		present = standings.Champions
	}
	for _, one := range present {
		known.Births = append(known.Births, population.Birth{Pedigree: one.Pedigree, Looks: one.Genome.Looks(one.Sex)})
	}
	slices.SortFunc(known.Births, func(a, b population.Birth) int { return cmp.Compare(a.ID, b.ID) })
	if err == nil {
		err = s.History.SetOwner(history.Owner{Identity: s.saved.Identity, LostBefore: moment(s.Run)})
	}
	if err != nil {
		return err
	}
	return s.History.Add(&known)
}

func (s *Snapshot) warnOfLostHistory() {
	if before := s.History.Owner().LostBefore; before != "" {
		s.warn("The history up to %s is gone: its figures, its dead and its journal. The living and the champions are whole", before)
	}
}

func (s *Snapshot) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}
