package runs

import (
	"errors"
	"fmt"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
)

// ErrNotAlive means that only a creature's genome can be had.
var ErrNotAlive = errors.New("only its genome is left")

// Individual copies a living creature, with its ancestry as of the last save.
func (s *Snapshot) Individual(id population.ID) (_ *population.Individual, err error) {
	home, _ := s.Run.(*wild.Run)
	if run, ok := s.Run.(*islands.Run); ok {
		if home, err = run.Home(id); err != nil {
			return nil, err
		} else if home != nil {
			defer home.Close()
		}
	}
	if home == nil || home.Member(id) == nil {
		return nil, fmt.Errorf("creature %d is not alive: %w", id, ErrNotAlive)
	}
	m := home.Member(id)
	twin := home.Copy(m)
	twin.Ancestry, err = s.History.Ancestry(m.Pedigree)
	return &twin, err
}
