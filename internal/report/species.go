package report

import (
	"cmp"
	"slices"

	"savannah/population"
)

const (
	mostSpeciesDrawn  = 150
	mostSpeciesListed = 10
)

type speciesSection struct {
	Branching    *branching
	Chart        *chart
	Rows         []speciesRow
	Ever, Living int
	Interbreed   bool // a species is a group that breeds with itself, and not a cluster of genomes
}

type speciesRow struct {
	population.Species
	Colour       string
	Parent       string
	LastDay      int
	Peak, Now    int
	creatureDays int // the sum of its headcounts
}

func speciesColour(id population.SpeciesID) string { return colour(int(id - 1)) }

func speciesRows(all []population.Species, censuses []population.Census, living []population.Profile) []speciesRow {
	rows, place := make([]speciesRow, len(all)), make(map[population.SpeciesID]int, len(all))
	for i, s := range all {
		rows[i], place[s.ID] = speciesRow{Species: s, Colour: speciesColour(s.ID), LastDay: s.Day, Peak: 1}, i
		if parent, ok := place[s.Ancestor]; ok {
			rows[i].Parent = all[parent].Name
		}
	}
	for _, c := range censuses {
		for _, count := range c.Species {
			if at, known := place[count.Species]; known {
				row := &rows[at]
				row.LastDay, row.Peak, row.creatureDays = c.Day, max(row.Peak, count.Population), row.creatureDays+count.Population
			}
		}
	}
	for _, one := range living {
		if at, known := place[one.Species]; known {
			rows[at].Now++
			rows[at].Peak = max(rows[at].Peak, rows[at].Now)
		}
	}
	slices.SortStableFunc(rows, func(a, b speciesRow) int {
		return cmp.Or(cmp.Compare(b.Now, a.Now), cmp.Compare(b.creatureDays, a.creatureDays))
	})
	return rows
}

// earliest puts the first few rows in the order in which they arose.
func earliest(rows []speciesRow, count int) []speciesRow {
	return slices.SortedFunc(slices.Values(rows[:min(count, len(rows))]), func(a, b speciesRow) int { return cmp.Or(a.Day-b.Day, cmp.Compare(a.ID, b.ID)) })
}

func newSpeciesSection(p *past) speciesSection {
	section := speciesSection{
		Branching: newBranching(p), Rows: earliest(p.species, mostSpeciesListed), Ever: len(p.species), Living: len(p.survey.Headcounts),
		Interbreed: p.run.Plan().Settings.World.BuildsBodies(),
	}
	if len(p.periods) > 1 && len(p.species) > 1 {
		c, rows := chart{Title: "Species over time", Note: "Each band is one species' numbers.", Wide: true, Stacked: true}, earliest(p.species, mostSpeciesDrawn)
		for i, values := range headcounts(rows, p.periods) {
			layer := series{Name: "others", Colour: otherColour, values: values}
			if i < len(rows) {
				layer.Name, layer.Colour = rows[i].Name, rows[i].Colour
			}
			c.Series = append(c.Series, layer)
		}
		section.Chart = new(c.draw(p.periods, figure))
	}
	return section
}

// headcounts are the mean numbers in each period of some species, and last of all others.
func headcounts(rows []speciesRow, ps periods) [][]float64 {
	counts, place := make([][]float64, len(rows)+1), make(map[population.SpeciesID]int, len(rows))
	for i := range counts {
		if counts[i] = make([]float64, len(ps)); i < len(rows) {
			place[rows[i].ID] = i
		}
	}
	for i, p := range ps {
		for _, census := range p {
			for _, count := range census.Species {
				at, drawn := place[count.Species]
				if !drawn {
					at = len(rows)
				}
				counts[at][i] += float64(count.Population) / float64(len(p))
			}
		}
	}
	return counts
}
