package report

import (
	"fmt"
	"math"
	"slices"

	"savannah/population"
)

// mostPeriods keeps a chart's size the same however long the run.
const mostPeriods = 120

// Beyond fewestPeriods days, points span several, which smooths out chance.
const fewestPeriods, smoothingDays = 50, 5

// period is a stretch of days that is one point on a chart.
type period []population.Census

type periods []period

func divide(censuses []population.Census) periods {
	count := min(len(censuses), max(len(censuses)/smoothingDays, fewestPeriods), mostPeriods)
	all := make(periods, count)
	for i := range all {
		all[i] = censuses[i*len(censuses)/count : (i+1)*len(censuses)/count]
	}
	return all
}

func (p period) first() int { return p[0].Day }
func (p period) last() int  { return p[len(p)-1].Day }

func (p period) String() string {
	if len(p) == 1 {
		return fmt.Sprintf("Day %d", p.first())
	}
	return fmt.Sprintf("Days %d to %d", p.first(), p.last())
}

// span is the first day and the last.
func (ps periods) span() (first, last float64) {
	return float64(ps[0].first()), float64(ps[len(ps)-1].last())
}

// xs is where each period lies across a chart.
func (ps periods) xs() []float64 {
	first, last := ps.span()
	xs := make([]float64, len(ps))
	for i, p := range ps {
		xs[i] = side * (float64(p.first()+p.last())/2 - first) / (last - first)
	}
	xs[0], xs[len(xs)-1] = 0, side
	return xs
}

// measure reads one figure from a census.
type measure func(*population.Census) float64

func one(*population.Census) float64      { return 1 }
func alive(c *population.Census) float64  { return float64(c.Population) }
func deaths(c *population.Census) float64 { return float64(c.Deaths.Total()) }

// means averages a figure over each period, with NaN where nothing has weight.
func (ps periods) means(of, weight measure) []float64 {
	means := make([]float64, len(ps))
	for i, p := range ps {
		var total float64
		for day := range p {
			w := weight(&p[day])
			means[i] += w * of(&p[day])
			total += w
		}
		means[i] /= total
	}
	return means
}

func highest(values []float64) float64 {
	return slices.Max(append(slices.DeleteFunc(slices.Clone(values), math.IsNaN), 0))
}
