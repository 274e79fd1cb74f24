package runs

import (
	"fmt"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
)

// Survey describes the living species. A run by trial has none.
func (s *Snapshot) Survey() (population.Survey, error) {
	switch run := s.Run.(type) {
	case *wild.Run:
		return run.Survey(), nil
	case *islands.Run:
		return run.Survey()
	}
	return population.Survey{}, nil
}

// VisitHome lends out the savannah or the island on which a creature lives. The error is ErrNotAlive if it does not.
func (s *Snapshot) VisitHome(id population.ID, visit func(*wild.Run) error) (err error) {
	home, _ := s.Run.(*wild.Run)
	if run, ok := s.Run.(*islands.Run); ok {
		if home, err = run.Home(id); err != nil {
			return err
		} else if home != nil {
			defer home.Close()
		}
	}
	if home == nil || home.Member(id) == nil {
		return fmt.Errorf("creature %d is not alive: %w", id, ErrNotAlive)
	}
	return visit(home)
}
