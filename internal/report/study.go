package report

import (
	"io"

	"savannah/population"
)

// Study is some treatments that were bred on the same seeds. The first is the control.
type Study struct {
	Title      string
	Seeds      []uint64
	Treatments []StudyTreatment
	Measures   []StudyMeasure
}

// StudyTreatment is the runs of one treatment.
type StudyTreatment struct {
	Name        string
	Extinctions int
	Runs        []StudyRun
}

// StudyRun is one treatment on one seed.
type StudyRun struct {
	Seed    uint64
	Page    string // the address of its own report
	Extinct bool
	Alive   []int // at the end of each day
}

// WriteStudy makes the page that compares a study's treatments.
func WriteStudy(w io.Writer, s Study) error {
	return templates.ExecuteTemplate(w, "study.html", struct {
		Study
		Chart *chart
	}{s, s.populationChart()})
}

// populationChart counts a run that died out as empty, and leaves out one that was stopped.
func (s Study) populationChart() *chart {
	var days []population.Census
	for _, t := range s.Treatments {
		for _, run := range t.Runs {
			for len(days) < len(run.Alive) {
				days = append(days, population.Census{Day: len(days) + 1})
			}
		}
	}
	if len(days) < 2 {
		return nil
	}
	ps := divide(days)
	c := chart{Title: "Population", Note: "The mean over the seeds. A run that has died out counts as 0.", Wide: true}
	for i, t := range s.Treatments {
		means, known := make([]float64, len(days)), make([]float64, len(days))
		for _, run := range t.Runs {
			for day := range days {
				if day < len(run.Alive) {
					means[day] += float64(run.Alive[day])
				}
				if day < len(run.Alive) || run.Extinct {
					known[day]++
				}
			}
		}
		c.Series = append(c.Series, series{Name: t.Name, Colour: colour(i), Dashed: i >= len(palette), values: ps.means(
			func(c *population.Census) float64 { return means[c.Day-1] / max(known[c.Day-1], 1) },
			func(c *population.Census) float64 { return known[c.Day-1] })})
	}
	c.Legend = c.Series
	return new(c.draw(ps, figure))
}
