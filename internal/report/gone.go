package report

import (
	"errors"
	"slices"

	"savannah/population"
	"savannah/saves/history"
)

// The field guide also has the few species that counted for most among those that are gone, from their last-born.
const mostGone, lastBornKept = 2, 6

// notablyGone needs only the species' rows.
func (p *past) notablyGone() []speciesRow {
	gone := slices.DeleteFunc(slices.Clone(p.species), func(r speciesRow) bool { return r.Now > 0 || r.Peak < fewestMembers })
	return gone[:min(len(gone), mostGone)]
}

func (p *page) goneEntries(past *past) (entries []*entry, err error) {
	for _, row := range past.notablyGone() {
		var members []population.Profile
		for _, one := range past.lastBorn[row.ID] {
			if g, err := past.run.History.Genome(one.ID); err == nil {
				members = append(members, population.Profile{Pedigree: one, Genome: g})
			} else if !errors.Is(err, history.ErrUnrecorded) {
				return nil, err
			}
		}
		if members == nil {
			continue
		}
		var ever population.Headcounts
		for _, c := range past.censuses {
			ever.Add(headcountOf(c.Species, row.ID))
		}
		e := row.entry(dietOf(headcountOf(ever, row.ID).Meals, p.Plan))
		if err := p.compareWithFounder(e, members); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}
