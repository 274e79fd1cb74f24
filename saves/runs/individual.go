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
// letter case, or as "best". Words that fit several, in any of those ways, are refused.
func (s *Snapshot) Find(who string) (population.Profile, error) {
	standings := s.Run.Standings()
	number, err := strconv.ParseUint(who, 10, 63)
	var found population.Profile
	var numbers []string
	for i, one := range slices.Concat(standings.Champions, standings.Living) {
		best := i == 0 && len(standings.Champions) > 0 && strings.EqualFold(who, "best")
		if fits := best || err == nil && one.ID == population.ID(number) || strings.EqualFold(one.Name, who); fits {
			written := strconv.FormatInt(int64(one.ID), 10)
			if written == who {
				written = "0" + who // the same number, but not the same name
			}
			if !slices.Contains(numbers, written) {
				found, numbers = one, append(numbers, written)
			}
		}
	}
	switch len(numbers) {
	case 0:
		return found, fmt.Errorf("no living creature or champion is called or numbered %q; 'savannah export %s' lists the living", who, s.Dir)
	case 1:
		return found, nil
	}
	return population.Profile{}, fmt.Errorf("several are called or numbered %q; give one of their numbers: %s", who, strings.Join(numbers, ", "))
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
