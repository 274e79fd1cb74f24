package report

import (
	"cmp"
	"math"
	"slices"

	"savannah/population"
	"savannah/world"
)

const (
	mostSweepsListed = 12
	mostWarnings     = 6
)

type sweepSection struct {
	Warnings     []sweepRow // those that change ageing
	Rows         []sweepRow
	Count, Fixed int
}

type sweepRow struct {
	population.Sweep
	First          card
	Carrier, Other average
}

// average is the mean of some lives; Known is false if there were too few to say.
type average struct {
	Known           bool
	Days, Offspring float64
}

func averageOf(l population.Lives) average {
	n := float64(l.Count)
	return average{l.Count >= 10, float64(l.Steps) / n / world.DaySteps, float64(l.Offspring) / n}
}

// evidence is the carriers' lead in offspring, in proportion to its standard error.
func evidence(s population.Sweep) float64 {
	with, without := averageOf(s.Carriers), averageOf(s.Others)
	if !with.Known || !without.Known {
		return 0
	}
	return (with.Offspring - without.Offspring) / math.Sqrt(1/float64(s.Carriers.Count)+1/float64(s.Others.Count))
}

func newSweepSection(sweeps []population.Sweep, cards cardMaker) (sweepSection, error) {
	var section sweepSection
	// A change that arose twice spreads as one, so the first to reach half stands for both.
	slices.SortStableFunc(sweeps, func(a, b population.Sweep) int { return cmp.Compare(a.Half, b.Half) })
	seen := map[population.Change]bool{}
	sweeps = slices.DeleteFunc(sweeps, func(s population.Sweep) bool {
		drop := seen[s.Change] || s.Share == 0 && s.Ageing == population.AgesAsBefore
		seen[s.Change] = seen[s.Change] || s.Share > 0
		return drop
	})
	slices.SortStableFunc(sweeps, func(a, b population.Sweep) int { return cmp.Compare(evidence(b), evidence(a)) })
	var ageing, rest []population.Sweep
	for _, s := range sweeps {
		section.Count++
		if s.Share == 1 {
			section.Fixed++
		}
		if s.Ageing == population.AgesAsBefore {
			rest = append(rest, s)
		} else {
			ageing = append(ageing, s)
		}
	}
	slices.SortStableFunc(ageing, func(a, b population.Sweep) int { return cmp.Compare(b.Share, a.Share) })
	var err error
	if section.Warnings, err = sweepRows(ageing[:min(len(ageing), mostWarnings)], cards); err != nil {
		return section, err
	}
	section.Rows, err = sweepRows(slices.Concat(ageing[:min(len(ageing), mostSweepsListed)], rest[:min(len(rest), mostSweepsListed)]), cards)
	return section, err
}

func sweepRows(sweeps []population.Sweep, cards cardMaker) ([]sweepRow, error) {
	rows := make([]sweepRow, len(sweeps))
	for i, s := range sweeps {
		first, err := cards.card(s.Creature, smallPortrait)
		if err != nil {
			return nil, err
		}
		rows[i] = sweepRow{s, first, averageOf(s.Carriers), averageOf(s.Others)}
	}
	return rows, nil
}
