package runs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"savannah/population"
	"savannah/population/islands"
	"savannah/population/wild"
)

// Find picks a living creature or a champion by its number, by its name in any
// letter case, or as "best".
func (s *Snapshot) Find(who string) (population.Profile, error) {
	standings := s.Run.Standings()
	if strings.EqualFold(who, "best") && len(standings.Champions) > 0 {
		return standings.Champions[0], nil
	}
	var found []population.Profile
	var numbers []string
	for _, one := range slices.Concat(standings.Champions, standings.Living) {
		number := strconv.FormatInt(int64(one.ID), 10)
		if number == who {
			return one, nil
		}
		if strings.EqualFold(one.Name, who) && !slices.Contains(numbers, number) {
			found, numbers = append(found, one), append(numbers, number)
		}
	}
	switch len(found) {
	case 0:
		return population.Profile{}, fmt.Errorf("no living creature or champion is called or numbered %q; 'savannah export %s' lists the living", who, s.Dir)
	case 1:
		return found[0], nil
	}
	return population.Profile{}, fmt.Errorf("several are called %q; give one of their numbers: %s", who, strings.Join(numbers, ", "))
}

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
