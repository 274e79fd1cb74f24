package report

import (
	"slices"

	"savannah/population"
)

// populationCharts are the charts of numbers, deaths and bodies over time.
func populationCharts(ps periods, tended bool) []chart {
	if len(ps) < 2 {
		return nil
	}
	single := func(title, note, name string, hue int, of, weight measure) chart {
		line := series{Name: name, Colour: colour(hue), values: ps.means(of, weight)}
		return chart{Title: title, Note: note, Series: []series{line}}.draw(ps, figure)
	}
	numbers := []series{
		{Name: "alive", Colour: colour(0), values: ps.means(alive, one)},
		{Name: "hatched a day", Colour: colour(1), values: ps.means(func(c *population.Census) float64 { return float64(c.Births) }, one)},
	}
	limit := "Food, water and predators set its size; there is no cap."
	if tended {
		limit = "This world is tended: breeding pauses while it is full."
	}
	return []chart{
		chart{Title: "Population", Note: limit, Wide: true, Series: numbers, Legend: numbers}.draw(ps, figure),
		causeChart(ps),
		single("Lifespan", "Mean days lived by those that died.", "days", 2,
			func(c *population.Census) float64 { return c.Lifespan }, deaths),
		single("Diversity", "Mean genetic distance between two of the living.", "distance", 3,
			func(c *population.Census) float64 { return c.Diversity }, alive),
		single("Genome size", "Mean number of genes.", "genes", 4,
			func(c *population.Census) float64 { return c.Genes }, alive),
		single("Brain size", "Mean number of neurons.", "neurons", 5,
			func(c *population.Census) float64 { return c.Neurons }, alive),
	}
}

func causeChart(ps periods) chart {
	c := chart{Title: "Deaths by cause", Note: "Deaths a day. The key gives each cause's share of the whole run.", Wide: true, Stacked: true}
	causes := population.TotalDeaths(slices.Concat(ps...))
	add := func(name, colour string, counts population.DeathCounts) {
		layer := series{Name: name, Colour: colour, values: ps.means(func(c *population.Census) (deaths float64) {
			for _, cause := range counts {
				deaths += float64(c.Deaths.Of(cause.Cause))
			}
			return deaths
		}, one)}
		c.Series = append(c.Series, layer)
		layer.Name += " " + percent(float64(counts.Total())/float64(causes.Total()))
		c.Legend = append(c.Legend, layer)
	}
	named := min(len(causes), len(palette))
	for i, cause := range causes[:named] {
		add(cause.Cause, colour(i), causes[i:i+1])
	}
	if named < len(causes) {
		add("others", otherColour, causes[named:])
	}
	return c.draw(ps, figure)
}
