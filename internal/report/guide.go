package report

import (
	"fmt"
	"html/template"
	"slices"

	"savannah/internal/wording"
	"savannah/population"
)

const (
	mostEntries   = 8
	fewestMembers = 3 // of a species that has an entry, unless it is the most numerous
)

// entry is a page of the field guide: some creatures beside a founder.
type entry struct {
	Anchor, Title, Colour, Intro string
	Beside                       string          // who they are compared with
	Portraits                    [2]template.URL // theirs, and that founder's
	Body                         body
	Range                        *rangeMap
	Watched                      *watched

	subject    string // how a sentence about them begins
	extraWatch int    // shares of the lives, for what a user put in and is keenest to hear of
	gone       bool   // a species with no living member
	diet       diet   // in the run; see Diet
}

// speciesEntries has the most numerous species first.
func (p *page) speciesEntries(past *past) (entries []*entry, err error) {
	for i, row := range past.species[:min(len(past.species), mostEntries)] {
		if row.Now == 0 || row.Now < fewestMembers && i > 0 {
			break
		}
		members := slices.DeleteFunc(slices.Clone(past.standings.Living), func(one population.Profile) bool { return one.Species != row.ID })
		e := row.entry(past.diet(row.ID))
		if err := p.compareWithFounder(e, members); err != nil {
			return nil, err
		}
		if e.Range, err = newRangeMap(past.run, members[len(members)/2]); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	gone, err := p.goneEntries(past)
	return append(entries, gone...), err
}

func (r speciesRow) entry(eaten diet) *entry {
	return &entry{
		Anchor: fmt.Sprint("species-", r.ID), Title: r.Name, Colour: r.Colour, Intro: r.intro(),
		subject: "the " + plural(r.Name), diet: eaten, gone: r.Now == 0,
	}
}

func (r speciesRow) intro() string {
	origin := "It began with the run"
	if r.Parent != "" {
		origin = fmt.Sprintf("It branched from the %s on day %s", r.Parent, wording.Number(r.Day))
	} else if r.Day > 1 {
		origin = "It came from outside the run on day " + wording.Number(r.Day)
	}
	if r.Now == 0 {
		return fmt.Sprintf("Last seen on day %s. %s, and numbered up to %s.", wording.Number(r.LastDay), origin, wording.Number(r.Peak))
	}
	return fmt.Sprintf("%s alive. %s, and has numbered up to %s.", wording.Count(r.Now, "is", "are"), origin, wording.Number(r.Peak))
}

// Diet is what they have eaten in the run or, failing that, when they were watched.
func (e *entry) Diet() diet {
	if e.diet == nil {
		return e.Watched.diet
	}
	return e.diet
}
