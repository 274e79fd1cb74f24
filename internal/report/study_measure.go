package report

import (
	"fmt"
	"math"
	"slices"

	"savannah/population"
)

// StudyMeasure is one figure, compared among the treatments that have it.
type StudyMeasure struct {
	Key, Title, Note string
	Rows             []StudyRow
}

// StudyRow is one treatment's figure in each of its runs.
type StudyRow struct {
	Treatment string
	Place     int // among the study's treatments
	Values    []float64
	Interval
	Versus *Interval // by how much it exceeds the control, seed by seed; nil for the control
}

// Interval is a mean over some runs.
type Interval struct {
	population.Estimate
	Runs int
}

// Clear reports whether the 95% interval leaves out zero. One run has no interval.
func (i Interval) Clear() bool { return i.Runs > 1 && math.Abs(i.Mean) > i.CI95 }

func (i Interval) String() string {
	if i.Runs < 2 {
		return figure(i.Mean)
	}
	return figure(i.Mean) + " ± " + figure(i.CI95)
}

// Difference puts in words how the row compares with the control, or is "" if it cannot be compared.
func (r StudyRow) Difference() string {
	if r.Versus == nil {
		return ""
	}
	size, way := *r.Versus, "higher"
	if size.Mean < 0 {
		size.Mean, way = -size.Mean, "lower"
	}
	switch {
	case size.Runs < 2:
		return "too few runs to compare"
	case size.Clear():
		return fmt.Sprint(way, " by ", size)
	case size.Mean == 0 && size.CI95 == 0:
		return "the same"
	}
	return fmt.Sprintf("no clear difference (%v)", r.Versus)
}

// Colour is the treatment's, in every picture.
func (r StudyRow) Colour() string { return colour(r.Place) }

// Along is how far along the measure's scale a value lies, as a percentage.
func (m StudyMeasure) Along(value float64) string {
	low, high := 0.0, 0.0
	for _, r := range m.Rows {
		low, high = min(low, slices.Min(r.Values)), max(high, slices.Max(r.Values), r.Mean+r.CI95)
	}
	if high == low {
		return "0"
	}
	return fmt.Sprintf("%.1f", max(0, 100*(value-low)/(high-low)))
}

// Low is the bottom of the interval.
func (i Interval) Low() float64 { return i.Mean - i.CI95 }

// High is the top of the interval.
func (i Interval) High() float64 { return i.Mean + i.CI95 }
