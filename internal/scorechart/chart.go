// Package scorechart draws the scores of minds: a panel for each world, a bar
// for each mind. The experiments' figures share its typeface and layout.
package scorechart

import (
	"image/color"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Panel holds the scores in one world. All panels list the same minds in the same order.
type Panel struct {
	World  string
	Unit   string // of the scores
	Scores []Score
}

// Score is a mean with the half-width of its interval and, if not nil, the thesis's figure.
type Score struct {
	Mind         string
	Mean, Margin float64
	Thesis       *float64
}

const (
	rowHeight   = 0.8 * vg.Centimeter
	frameHeight = 3 * vg.Centimeter
	panelWidth  = 14 * vg.Centimeter
)

var (
	barColour    = color.RGBA{R: 0xe0, G: 0xb0, B: 0x5a, A: 0xff}
	thesisColour = color.RGBA{R: 0x1f, G: 0x5f, B: 0x9f, A: 0xff}
)

// Draw writes the chart in one of Formats.
func Draw(w io.Writer, format string, panels []Panel) error {
	figure := Figure{MaxColumns: 2, Width: panelWidth, Height: frameHeight + rowHeight*vg.Length(len(panels[0].Scores))}
	longest := longestBar(panels)
	for _, panel := range panels {
		p, err := panel.plot(longest)
		if err != nil {
			return err
		}
		figure.Panels = append(figure.Panels, p)
	}
	return figure.Write(w, format)
}

// longestBar gives all panels one scale.
func longestBar(panels []Panel) float64 {
	longest := 1.0
	for _, panel := range panels {
		for _, score := range panel.Scores {
			longest = max(longest, score.Mean+score.Margin)
			if score.Thesis != nil {
				longest = max(longest, *score.Thesis)
			}
		}
	}
	return math.Ceil(longest)
}

func (panel Panel) plot(longest float64) (*plot.Plot, error) {
	var (
		minds     []string
		means     plotter.Values
		thesis    plotter.XYs
		intervals struct {
			plotter.XYs
			plotter.XErrors
		}
	)
	// The axis counts upward, and the first mind belongs at the top.
	for _, score := range slices.Backward(panel.Scores) {
		row := float64(len(minds))
		minds, means = append(minds, shorten(score.Mind)), append(means, score.Mean)
		intervals.XYs = append(intervals.XYs, plotter.XY{X: score.Mean, Y: row})
		intervals.XErrors = append(intervals.XErrors, struct{ Low, High float64 }{min(score.Margin, score.Mean), score.Margin})
		if score.Thesis != nil {
			thesis = append(thesis, plotter.XY{X: *score.Thesis, Y: row})
		}
	}
	bars, err := plotter.NewBarChart(means, rowHeight*0.65)
	if err != nil {
		return nil, err
	}
	bars.Horizontal, bars.Color, bars.LineStyle.Width = true, barColour, 0
	whiskers, err := plotter.NewXErrorBars(intervals)
	if err != nil {
		return nil, err
	}
	marks, err := plotter.NewScatter(thesis)
	if err != nil {
		return nil, err
	}
	marks.GlyphStyle = draw.GlyphStyle{Color: thesisColour, Radius: 3, Shape: draw.CircleGlyph{}}

	p := NewPlot(shorten(panel.World), panel.Unit+" in a life, with 95% interval")
	p.Add(bars, whiskers, marks)
	p.NominalY(minds...)
	if len(thesis) > 0 {
		p.X.Label.Text += "; dot: Tyrrell 1993"
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, longest, -0.5, float64(len(minds))-0.5
	return p, nil
}

// shorten keeps the end of a long name, where paths and commands differ.
func shorten(name string) string {
	const longest = 24
	if letters := []rune(name); len(letters) > longest {
		return "…" + string(letters[len(letters)-longest+1:])
	}
	return name
}
