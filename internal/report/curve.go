package report

import (
	"fmt"
	"slices"

	"savannah/population"
)

// baselinesDrawn is how many of the best baselines cross the curve.
const baselinesDrawn = 3

// curve draws the broods and the champions against the baselines. It needs two generations.
func (f fitness) curve(unit string) *chart {
	c := &chart{
		Title: "Fitness", Wide: true,
		Note: "The " + unit + " in a lone life. Each of the brood carries untried mutations; the champion is scored at each show, on fresh seeds, and its band is a 95% interval.",
	}
	first, last := float64(f.broods[0].Generation), float64(f.broods[len(f.broods)-1].Generation)
	x := func(generation int) float64 { return side * (float64(generation) - first) / (last - first) }
	peak := 1.0
	for _, score := range slices.Concat(f.broods, f.shows, f.baselines) {
		peak = max(peak, 1.08*score.Score.Mean)
	}
	for _, show := range f.shows {
		peak = max(peak, show.Score.Mean+show.Score.CI95)
	}
	point := func(x, score float64) string { return fmt.Sprintf(" %.0f,%.0f", x, side*(1-max(score, 0)/peak)) }

	brood := series{Name: "brood", Colour: colour(1), Line: "M"}
	count := min(len(f.broods), mostPeriods)
	for i := range count {
		stretch := f.broods[i*len(f.broods)/count : (i+1)*len(f.broods)/count]
		from, to, mean := stretch[0].Generation, stretch[len(stretch)-1].Generation, meanScore(stretch)
		brood.Line += point((x(from)+x(to))/2, mean)
		left, right := max((x(from-1)+x(from))/2, 0), min((x(to)+x(to+1))/2, side)
		c.Columns = append(c.Columns, column{left, right - left, f.describe(to, mean)})
	}

	champion, lower := series{Name: "champion", Colour: colour(0), Line: "M", Area: "M"}, ""
	current := f.shows[len(f.shows)-1]
	current.Generation = int(last)
	for _, show := range append(population.Sample(f.shows[:len(f.shows)-1], mostPeriods), f.shows[len(f.shows)-1], current) {
		at, m := x(show.Generation), show.Score
		champion.Line += point(at, m.Mean)
		champion.Area, lower = champion.Area+point(at, m.Mean+m.CI95), point(at, m.Mean-m.CI95)+lower
	}
	champion.Area += lower + "Z"

	c.Legend = []series{champion, brood}
	for i, b := range f.baselines[:min(len(f.baselines), baselinesDrawn)] {
		level := "M" + point(0, b.Score.Mean) + point(side, b.Score.Mean)
		c.Legend = append(c.Legend, series{Name: fmt.Sprintf("%s %.1f", b.Mind, b.Score.Mean), Colour: colour(2 + i), Line: level, Dashed: true})
	}
	c.Series = slices.Clone(c.Legend)
	slices.Reverse(c.Series) // the champion is drawn on top
	c.X, c.Y = countTicks("generation", first, last), ticks(0, peak, 5, figure)
	return c
}

func meanScore(scores []population.Fitness) (mean float64) {
	for _, score := range scores {
		mean += score.Score.Mean / float64(len(scores))
	}
	return mean
}

// describe gives the figures as they stood at one generation.
func (f fitness) describe(generation int, brood float64) string {
	later, _ := slices.BinarySearchFunc(f.shows, generation+1, func(show population.Fitness, at int) int { return show.Generation - at })
	champion := f.shows[max(later-1, 0)].Score
	return fmt.Sprintf("Generation %d\nbrood: %.1f\nchampion: %.1f ± %.1f", generation, brood, champion.Mean, champion.CI95)
}
