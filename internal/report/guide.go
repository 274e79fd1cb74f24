package report

import (
	"cmp"
	"fmt"
	"html/template"
	"math"
	"slices"

	"savannah/genome"
	"savannah/internal/wording"
	"savannah/population"
)

const (
	mostEntries   = 8
	fewestMembers = 3  // of a species that has an entry, unless it is the most numerous
	genomesRaised = 60 // of a group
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
	diet       diet   // in the run; see Diet
}

// speciesEntries has the most numerous species first.
func (p *page) speciesEntries(past *past) (entries []*entry, err error) {
	for i, row := range past.species[:min(len(past.species), mostEntries)] {
		if row.Now == 0 || row.Now < fewestMembers && i > 0 {
			break
		}
		members := slices.DeleteFunc(slices.Clone(past.standings.Living), func(one population.Profile) bool { return one.Species != row.ID })
		e := &entry{Anchor: fmt.Sprint("species-", row.ID), Title: row.Name, Colour: row.Colour, Intro: row.intro()}
		e.subject, e.diet = "the "+plural(row.Name), past.diet(row.ID)
		if err := p.compareWithFounder(e, members); err != nil {
			return nil, err
		}
		if e.Range, err = newRangeMap(past.run, members[len(members)/2]); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (r speciesRow) intro() string {
	origin := "It has been here from the start"
	if r.Parent != "" {
		origin = fmt.Sprintf("It branched from the %s on day %s", r.Parent, wording.Number(r.Day))
	} else if r.Day > 1 {
		origin = "It came from outside the run on day " + wording.Number(r.Day)
	}
	return fmt.Sprintf("%s alive. %s, and has numbered up to %s.", wording.Count(r.Now, "is", "are"), origin, wording.Number(r.Peak))
}

// compareWithFounder chooses the run's founder that is nearest to a group.
func (p *page) compareWithFounder(e *entry, group []population.Profile) error {
	nearest, least := 0, math.Inf(1)
	for i, g := range p.Plan.Founders[:min(len(p.Plan.Founders), genomesRaised)] {
		distance := 0.0
		for _, one := range population.Sample(group, 5) {
			distance += genome.Distance(g, one.Genome)
		}
		if distance < least {
			nearest, least = i, distance
		}
	}
	switch e.Beside = "the founder"; {
	case len(p.Plan.Founders) > 1 && !isBuiltIn(p.Plan.Founders[nearest]):
		e.Beside = "their own founder (" + founderName(p.Plan, nearest) + ")"
	case !isBuiltIn(p.Plan.Founders[nearest]):
		e.Beside = "their own founder"
	}
	return p.compare(e, group, p.Plan.Founders[nearest])
}

// compare fills in all that sets a group beside a founder.
func (p *page) compare(e *entry, group []population.Profile, founder *genome.Genome) (err error) {
	group = population.Sample(group, genomesRaised)
	var mean meanLooks
	var genomes []*genome.Genome
	for _, one := range group {
		mean.add(one.Genome.Looks(one.Sex))
		genomes = append(genomes, one.Genome)
	}
	typical := slices.MinFunc(group, func(a, b population.Profile) int {
		return cmp.Compare(mean.unlikeness(a.Genome.Looks(a.Sex)), mean.unlikeness(b.Genome.Looks(b.Sex)))
	})
	for i, g := range [...]*genome.Genome{typical.Genome, founder} {
		if e.Portraits[i], err = portrait(g.Looks(typical.Sex), typical.Sex, largePortrait); err != nil {
			return err
		}
	}
	e.Body = newBody(p.Plan.Settings.World, mean.looks(), typical, founder)
	e.Watched = p.watchList.add([...][]*genome.Genome{genomes, {founder}}, 1+e.extraWatch)
	return nil
}

// Diet is what they have eaten in the run or, failing that, when they were watched.
func (e *entry) Diet() diet {
	if e.diet == nil {
		return e.Watched.diet
	}
	return e.diet
}
