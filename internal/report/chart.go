package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A chart is drawn in a square of this side, which the page stretches to fit.
const side = 1000

// chart is a figure over time, ready for the template.
type chart struct {
	Title, Note string
	Wide        bool
	Stacked     bool
	Bare        bool    // lines without the wash below them
	top         float64 // of the axis, or 0 to fit the series
	Series      []series
	Legend      []series
	X, Y        []tick
	Columns     []column
}

// series is one line, or one layer of a stack.
type series struct {
	Name, Colour string
	values       []float64 // one for each period; NaN leaves it out
	Line, Area   string    // SVG paths
	Dashed       bool
}

// tick is a label at a percentage of the way along an axis.
type tick struct {
	At    float64
	Label string
}

// column is the strip that tells a period's figures when pointed at.
type column struct {
	X, Width float64
	Text     string
}

// draw lays the series out. There must be at least two periods.
func (c chart) draw(ps periods, format func(float64) string) chart {
	first, last := ps.span()
	xs := ps.xs()
	peak := c.shape(xs)
	c.X, c.Y = countTicks("day", first, last), ticks(0, peak, 4, format)
	for i, p := range ps {
		text := p.String()
		for _, s := range c.Series {
			if s.values[i] > 0 {
				text += fmt.Sprintf("\n%s: %s", s.Name, format(s.values[i]))
			}
		}
		left, right := (xs[max(i-1, 0)]+xs[i])/2, (xs[i]+xs[min(i+1, len(xs)-1)])/2
		c.Columns = append(c.Columns, column{left, right - left, text})
	}
	return c
}

// shape gives each series its paths, and returns the height of the chart.
func (c chart) shape(xs []float64) float64 {
	floors, tops, peak := c.levels(len(xs))
	for i := range c.Series {
		s := &c.Series[i]
		above, below := points(xs, tops[i], floors[i], peak)
		if len(above) > 0 {
			slices.Reverse(below)
			s.Line = "M" + strings.Join(above, " ")
			if len(above) == 1 {
				s.Line += "h-8h16" // a lone point would not show
			}
			s.Area = s.Line + " " + strings.Join(below, " ") + "Z"
		}
	}
	return peak
}

// levels finds what each series lies between, and the height of the chart.
func (c chart) levels(count int) (floors, tops [][]float64, peak float64) {
	floor := make([]float64, count)
	for _, s := range c.Series {
		top := slices.Clone(s.values)
		for i := range top {
			top[i] += floor[i]
		}
		floors, tops, peak = append(floors, floor), append(tops, top), max(peak, highest(top))
		if c.Stacked {
			floor = top
		}
	}
	return floors, tops, cmp.Or(c.top, peak*1.08, 1)
}

// points gives the upper and lower edges of a series, leaving out the flat
// stretches before it first rises from its floor and after it last does.
func points(xs, top, floor []float64, peak float64) (above, below []string) {
	from, to := 0, len(xs)
	for from+1 < to && top[from] == floor[from] && top[from+1] == floor[from+1] {
		from++
	}
	for from+1 < to && top[to-1] == floor[to-1] && top[to-2] == floor[to-2] {
		to--
	}
	for i := from; i < to; i++ {
		if !math.IsNaN(top[i]) {
			above = append(above, fmt.Sprintf("%.0f,%.0f", xs[i], side*(1-top[i]/peak)))
			below = append(below, fmt.Sprintf("%.0f,%.0f", xs[i], side*(1-floor[i]/peak)))
		}
	}
	return above, below
}

// ticks marks an axis at about so many round numbers.
func ticks(low, high float64, count int, format func(float64) string) []tick {
	rough := (high - low) / float64(count)
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, multiple := range [...]float64{1, 2, 5, 10} {
		if step*multiple*1.4 >= rough {
			step *= multiple
			break
		}
	}
	var marks []tick
	for n := math.Ceil(low / step); n*step <= high; n++ {
		marks = append(marks, tick{100 * (n*step - low) / (high - low), format(n * step)})
	}
	return marks
}

func countTicks(unit string, first, last float64) []tick {
	return ticks(first, last, 4, func(count float64) string {
		if count != math.Round(count) {
			return ""
		}
		return unit + " " + figure(count)
	})
}
