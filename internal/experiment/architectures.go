package experiment

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"savannah/population"
	"savannah/world"
)

// hoMinds are the paper's three architectures, then the two with its correction.
var hoMinds = []string{"static-threshold", "winner-takes-all", "voting", "winner-takes-all:correction=on", "voting:correction=on"}

const threshold, winner, voting = 0, 1, 2

// appleRates are those of the paper's table 4, from the least.
var appleRates = [...]struct{ apple, other float64 }{{1, 2}, {4, 7}, {2, 3}, {1, 1}}

const balancedRate = 1 // 4:7

// lifespanTolerance is the share by which two lifespans may differ and be called alike.
const lifespanTolerance = 0.1

// hoLives are the lives of each of hoMinds at each rate.
type hoLives [len(appleRates)][][]world.Life

func (all *hoLives) byRate(m population.Measure, mind int) (samples [][]float64) {
	for _, lives := range all {
		samples = append(samples, m.Each(lives[mind]))
	}
	return samples
}

// pooled is each seed's mean over the rates.
func (all *hoLives) pooled(m population.Measure, mind int) []float64 {
	mean := make([]float64, len(all[0][mind]))
	for _, sample := range all.byRate(m, mind) {
		floats.AddScaled(mean, 1.0/float64(len(all)), sample)
	}
	return mean
}

func architectures(lab *laboratory) error {
	valley := *lab.valley
	var all hoLives
	var rates []string
	for i, rate := range appleRates {
		valley.Valley.AppleRate, rates = rate.apple/rate.other, append(rates, fmt.Sprint(rate.apple, ":", rate.other))
		lives, err := lab.score(valley, baselines(hoMinds...)...)
		if err != nil {
			return err
		}
		all[i] = lives
	}
	for _, indicator := range []struct {
		title string
		population.Measure
		decimals int
	}{{"Life span, in days", population.Lifespan, 2}, {"Overall comfort", population.Comfort, 3}, {"Physiological variance", population.Variance, 4}} {
		table := Table{Title: indicator.title, Varied: "apple rate", Conditions: rates, decimals: indicator.decimals, ordered: true}
		for mind, name := range hoMinds {
			table.add(name, all.byRate(indicator.Measure, mind)...)
		}
		lab.Tables = append(lab.Tables, table)
	}
	all.judgeThresholdAndWinner(&lab.Result)
	all.judgeVoting(&lab.Result, rates)
	return nil
}

func (all *hoLives) judgeThresholdAndWinner(r *Result) {
	days := all.pooled(population.Lifespan, threshold)
	gap, allowed := valueOf(population.Paired(days, all.pooled(population.Lifespan, winner))), lifespanTolerance*population.NewEstimate(days).Mean
	r.Findings = append(r.Findings, Finding{
		"Static threshold and winner-takes-all live about as long.", math.Abs(gap.Mean) <= allowed,
		fmt.Sprintf("threshold less winner %s days, where within %.2f is alike", gap.format(2), allowed),
	})
	between := func(m population.Measure) contrast {
		return contrast{"threshold less winner", all.pooled(m, threshold), all.pooled(m, winner)}
	}
	r.judge("Static threshold is more comfortable.", 3, between(population.Comfort))
	r.judge("Winner-takes-all is better balanced.", 4, between(population.Variance))
}

func (all *hoLives) judgeVoting(r *Result, rates []string) {
	days := all.byRate(population.Lifespan, voting)
	means := column(days, func(sample []float64) float64 { return population.NewEstimate(sample).Mean })
	between := func(a, b int) contrast { return contrast{rates[a] + " less " + rates[b], days[a], days[b]} }
	r.judge("Voting's life span depends on the rate.", 2, between(floats.MaxIdx(means), floats.MinIdx(means)))
	var rivals []contrast
	for rate := range rates {
		rivals = append(rivals, between(balancedRate, rate))
	}
	r.judge("Voting lives longest at 4:7.", 2, slices.Delete(rivals, balancedRate, balancedRate+1)...)
}
