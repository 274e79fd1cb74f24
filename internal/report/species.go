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
	Chart        *chart
	Rows         []speciesRow
	Ever, Living int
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

func newSpeciesSection(all []population.Species, censuses []population.Census, ps periods) speciesSection {
	rows, place := make([]speciesRow, len(all)), make(map[population.SpeciesID]int, len(all))
	for i, s := range all {
		rows[i], place[s.ID] = speciesRow{Species: s, Colour: speciesColour(s.ID), LastDay: s.Day, Peak: 1}, i
		if parent, ok := place[s.Ancestor]; ok {
			rows[i].Parent = all[parent].Name
		}
	}
	section := speciesSection{Ever: len(all)}
	for i, c := range censuses {
		for _, count := range c.Species {
			row := &rows[place[count.Species]]
			row.LastDay, row.Peak, row.creatureDays = c.Day, max(row.Peak, count.Population), row.creatureDays+count.Population
			if i == len(censuses)-1 {
				row.Now = count.Population
				section.Living++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b speciesRow) int {
		return cmp.Or(cmp.Compare(b.Now, a.Now), cmp.Compare(b.creatureDays, a.creatureDays))
	})
	earliest := func(count int) []speciesRow {
		return slices.SortedFunc(slices.Values(rows[:min(count, len(rows))]), func(a, b speciesRow) int { return cmp.Compare(a.ID, b.ID) })
	}
	section.Rows = earliest(mostSpeciesListed)
	if len(ps) > 1 {
		drawn := speciesChart(earliest(mostSpeciesDrawn), ps)
		section.Chart = &drawn
	}
	return section
}

func speciesChart(rows []speciesRow, ps periods) chart {
	c := chart{Title: "Species over time", Note: "Each band is one species' numbers.", Wide: true, Stacked: true}
	layer := make(map[population.SpeciesID]int, len(rows))
	for i, row := range rows {
		layer[row.ID] = i
		c.Series = append(c.Series, series{Name: row.Name, Colour: row.Colour, values: make([]float64, len(ps))})
	}
	c.Series = append(c.Series, series{Name: "others", Colour: otherColour, values: make([]float64, len(ps))})
	for i, p := range ps {
		for _, census := range p {
			for _, count := range census.Species {
				at, drawn := layer[count.Species]
				if !drawn {
					at = len(rows)
				}
				c.Series[at].values[i] += float64(count.Population) / float64(len(p))
			}
		}
	}
	return c.draw(ps, figure)
}
