package runs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/population"
	"savannah/saves/history"
)

// mostListed is how many numbers a refusal offers.
const mostListed = 20

// Find picks any creature by its number, by its name in any letter case, or as
// "best". Words that fit several, in any of those ways, are refused; but names
// recur, so those of the dead count only if no living creature or champion fits.
func (s *Snapshot) Find(who string) (population.Profile, error) {
	found, err := s.fitting(who)
	switch {
	case err != nil:
		return population.Profile{}, err
	case len(found) == 0:
		return population.Profile{}, fmt.Errorf("no creature is called or numbered %q; 'savannah export %s' lists them all in pedigree.csv", who, s.Dir)
	case len(found) == 1:
		if found[0].Genome == nil {
			found[0].Genome, err = s.genomeOfDead(found[0].ID)
		}
		return found[0], err
	}
	var numbers []string
	for _, one := range found[:min(len(found), mostListed)] {
		written := strconv.FormatInt(int64(one.ID), 10)
		if written == who {
			written = "0" + who // the same number, but not the same name
		}
		numbers = append(numbers, written)
	}
	if len(found) > mostListed {
		numbers = append(numbers, fmt.Sprintf("or one of %d more", len(found)-mostListed))
	}
	return population.Profile{}, fmt.Errorf("several are called or numbered %q; give one of their numbers: %s", who, strings.Join(numbers, ", "))
}

// fitting leaves out the genomes that only the history has.
func (s *Snapshot) fitting(who string) (found []population.Profile, err error) {
	standings := s.Run.Standings()
	number, notNumber := strconv.ParseUint(who, 10, 63)
	seen := map[population.ID]bool{}
	add := func(one population.Profile, fits bool) {
		if fits && !seen[one.ID] {
			found, seen[one.ID] = append(found, one), true
		}
	}
	for i, one := range slices.Concat(standings.Champions, standings.Living) {
		best := i == 0 && len(standings.Champions) > 0 && strings.EqualFold(who, "best")
		add(one, best || notNumber == nil && one.ID == population.ID(number) || strings.EqualFold(one.Name, who))
	}
	if notNumber == nil {
		life, err := s.History.Life(population.ID(number))
		if err != nil && !errors.Is(err, history.ErrUnrecorded) {
			return nil, err
		}
		add(population.Profile{Pedigree: life.Pedigree, Offspring: life.Offspring}, err == nil)
	}
	if len(found) > 0 {
		return found, nil
	}
	err = s.History.EachLife(func(l *history.Life) error {
		add(population.Profile{Pedigree: l.Pedigree, Offspring: l.Offspring}, strings.EqualFold(l.Name, who))
		return nil
	})
	return found, err
}

func (s *Snapshot) genomeOfDead(id population.ID) (*genome.Genome, error) {
	g, err := s.History.Genome(id)
	if errors.Is(err, history.ErrUnrecorded) {
		err = fmt.Errorf("%w. %s", err, s.KeptSince())
	}
	return g, err
}
