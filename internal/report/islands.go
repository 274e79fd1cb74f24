package report

import (
	"fmt"
	"slices"

	"savannah/population"
	"savannah/saves/runs"
)

const (
	mostIslandsListed  = 64
	mostMigrantsListed = 8
)

type islandSection struct {
	population.Islands
	Chart      *chart
	Rows       []islandRow
	Migrations int
	Latest     []migrantRow
	Routes     []branch // the latest crossings, as lines between the islands' lanes
	Lanes, Day []tick
}

type islandRow struct {
	population.IslandCensus // the last, with the births of all
	Colour                  string
	Arrived, Left           int
}

type migrantRow struct {
	population.Migration
	Card card
}

func newIslandSection(run *runs.Snapshot, ps periods, cards cardMaker) (*islandSection, error) {
	censuses, err := run.History.Islands()
	if err != nil {
		return nil, err
	}
	migrations, err := run.History.Migrations()
	if err != nil {
		return nil, err
	}
	s := &islandSection{Islands: run.Plan().Islands, Migrations: len(migrations)}
	s.Rows = islandRows(min(s.Count, mostIslandsListed), censuses, migrations)
	if len(ps) > 1 {
		drawn := islandChart(s.Rows, censuses, ps)
		s.Chart = &drawn
	}
	s.drawRoutes(migrations)
	for _, m := range slices.Backward(migrations[max(0, len(migrations)-mostMigrantsListed):]) {
		migrant, err := cards.card(m.Creature, smallPortrait)
		if err != nil {
			return nil, err
		}
		s.Latest = append(s.Latest, migrantRow{m, migrant})
	}
	return s, nil
}

func islandRows(count int, censuses []population.IslandCensus, migrations []population.Migration) []islandRow {
	// The islands that are not listed share a last row, which is dropped.
	rows := make([]islandRow, count+1)
	row := func(island int) *islandRow { return &rows[min(island-1, count)] }
	for i := range rows {
		rows[i].Island, rows[i].Colour = i+1, colour(i)
	}
	for _, c := range censuses {
		c.Births += row(c.Island).Births
		row(c.Island).IslandCensus = c
	}
	for _, m := range migrations {
		row(m.From).Left++
		row(m.To).Arrived++
	}
	return rows[:count]
}

func islandChart(rows []islandRow, censuses []population.IslandCensus, ps periods) chart {
	c := chart{Title: "Numbers on each island", Note: "Each band is one island.", Wide: true, Stacked: true}
	for _, row := range rows {
		c.Series = append(c.Series, series{Name: fmt.Sprintf("island %d", row.Island), Colour: row.Colour, values: make([]float64, len(ps))})
	}
	c.Series = append(c.Series, series{Name: "others", Colour: otherColour, values: make([]float64, len(ps))})
	at := 0
	for _, census := range censuses {
		for at+1 < len(ps) && census.Day > ps[at].last() {
			at++
		}
		c.Series[min(census.Island-1, len(rows))].values[at] += float64(census.Population) / float64(len(ps[at]))
	}
	return c.draw(ps, figure)
}
