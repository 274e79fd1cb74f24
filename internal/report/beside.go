package report

import (
	"cmp"
	"math"
	"slices"

	"savannah/genome"
	"savannah/population"
)

// genomesRaised is the most that stand for a group.
const genomesRaised = 60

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
