package report

import (
	"cmp"
	"slices"

	"savannah/population/wild"
)

type comparison struct {
	wild.Effort
	Ratio         float64 // of descendants' offspring to founders'; 0 if those left none
	Contest, Lone []bar
}

// bar is a mean with its interval. Its lengths are percentages of the track.
type bar struct {
	Name, Colour         string
	Mean, Margin         float64
	Length, From, Spread float64
}

func newComparison(c wild.Comparison) comparison {
	shown := comparison{Effort: c.Effort}
	if c.Effort.Contests > 0 {
		shown.Contest = bars([]wild.MindScore{{Mind: "descendants", Matings: c.Descendants}, {Mind: "founders", Matings: c.Founders}})
		if c.Founders.Mean > 0 {
			shown.Ratio = c.Descendants.Mean / c.Founders.Mean
		}
	}
	shown.Lone = bars(c.Scores)
	slices.SortStableFunc(shown.Lone, func(a, b bar) int { return cmp.Compare(b.Mean, a.Mean) })
	return shown
}

func bars(standings []wild.MindScore) []bar {
	longest := 0.01
	for _, s := range standings {
		longest = max(longest, s.Matings.Mean+s.Matings.CI95)
	}
	var all []bar
	for i, s := range standings {
		mean, margin := s.Matings.Mean, s.Matings.CI95
		b := bar{Name: s.Mind, Colour: colour(i), Mean: mean, Margin: margin, Length: 100 * mean / longest, From: 100 * max(mean-margin, 0) / longest}
		b.Spread = 100*(mean+margin)/longest - b.From
		if s.Baseline {
			b.Colour = otherColour
		}
		all = append(all, b)
	}
	return all
}
