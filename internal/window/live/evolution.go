package live

import (
	"savannah/population"
)

// graphedCensuses is the most that a graph shows.
const graphedCensuses = 70

// evolution is censuses from first to last, evenly spaced, and the names of the living species.
func (g *game) evolution() (sample []population.Census, named map[population.SpeciesID]string) {
	c, unsaved := &g.gardenCache, g.wild.Records()
	if c.species == nil {
		censuses, err := g.folder.History.Censuses()
		g.failed("read the censuses", err)
		species, err := g.folder.History.Species()
		g.failed("read the species", err)
		c.censuses, c.species = censuses, map[population.SpeciesID]string{}
		for _, s := range species {
			c.species[s.ID] = s.Name
		}
	}
	for _, s := range unsaved.Species {
		c.species[s.ID] = s.Name
	}
	named = map[population.SpeciesID]string{}
	for _, m := range g.wild.Members() {
		named[m.Species] = c.species[m.Species]
	}
	all := len(c.censuses) + len(unsaved.Censuses)
	sample = make([]population.Census, min(all, graphedCensuses))
	for i := range sample {
		if at := i * (all - 1) / max(len(sample)-1, 1); at < len(c.censuses) {
			sample[i] = c.censuses[at]
		} else {
			sample[i] = unsaved.Censuses[at-len(c.censuses)]
		}
	}
	return sample, named
}
