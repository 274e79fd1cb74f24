package report

import (
	"cmp"
	"slices"

	"savannah/population"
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
	Advantage      advantage
	Undone         *watched // its carriers beside themselves without it, or nil
}

func newSweepSection(sweeps []population.Sweep, cards cardMaker) (sweepSection, error) {
	var section sweepSection
	variance, err := cards.history.OffspringVariance()
	if err != nil {
		return section, err
	}
	// A change that arose twice spreads as one, so the first to reach half stands for both.
	slices.SortStableFunc(sweeps, func(a, b population.Sweep) int { return cmp.Compare(a.Half, b.Half) })
	seen := map[population.Change]bool{}
	sweeps = slices.DeleteFunc(sweeps, func(s population.Sweep) bool {
		drop := seen[s.Change] || withoutEffect(s.Change) || s.Share == 0 && s.Ageing == population.AgesAsBefore
		seen[s.Change] = seen[s.Change] || s.Share > 0
		return drop
	})
	slices.SortStableFunc(sweeps, func(a, b population.Sweep) int {
		return cmp.Compare(advantageOf(b, variance).evidence(), advantageOf(a, variance).evidence())
	})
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
	if section.Warnings, err = sweepRows(ageing[:min(len(ageing), mostWarnings)], variance, cards); err != nil {
		return section, err
	}
	section.Rows, err = sweepRows(slices.Concat(ageing[:min(len(ageing), mostSweepsListed)], rest[:min(len(rest), mostSweepsListed)]), variance, cards)
	return section, err
}

func sweepRows(sweeps []population.Sweep, variance float64, cards cardMaker) ([]sweepRow, error) {
	rows := make([]sweepRow, len(sweeps))
	for i, s := range sweeps {
		first, err := cards.card(s.Creature, smallPortrait)
		if err != nil {
			return nil, err
		}
		rows[i] = sweepRow{s, first, averageOf(s.Carriers), averageOf(s.Others), advantageOf(s, variance), nil}
	}
	return rows, nil
}
