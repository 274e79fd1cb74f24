package runs

import (
	"errors"

	"savannah/population"
	"savannah/population/wild"
)

// ErrNotAlive means that only a creature's genome can be had.
var ErrNotAlive = errors.New("only its genome is left")

// Individual copies a living creature, with its ancestry as of the last save.
func (s *Snapshot) Individual(id population.ID) (one *population.Individual, err error) {
	err = s.VisitHome(id, func(home *wild.Run) (err error) {
		m := home.Member(id)
		one = new(home.Copy(m))
		one.Ancestry, err = s.History.Ancestry(m.Pedigree)
		return err
	})
	return one, err
}
