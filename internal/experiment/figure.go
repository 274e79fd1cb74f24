package experiment

import (
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"savannah/internal/scorechart"
)

// Draw writes the figure, a panel for each table, in one of scorechart.Formats.
func (r Result) Draw(w io.Writer, format string) error {
	figure := scorechart.Figure{MaxColumns: 3, Width: 12 * vg.Centimeter, Height: 10 * vg.Centimeter}
	for _, table := range r.Tables {
		p, err := table.plot()
		if err != nil {
			return err
		}
		figure.Panels = append(figure.Panels, p)
	}
	return figure.Write(w, format)
}

func (t Table) plot() (*plot.Plot, error) {
	p := scorechart.NewPlot(t.Title, t.Varied)
	for i := range t.Series {
		if err := t.plotSeries(p, i); err != nil {
			return nil, err
		}
	}
	p.NominalX(t.Conditions...)
	p.X.Min, p.X.Max = -0.5, float64(len(t.Conditions))-0.5
	// The legend gets clear room above the data.
	span := p.Y.Max - p.Y.Min
	p.Legend.Top, p.Y.Min, p.Y.Max = true, p.Y.Min-span/20, p.Y.Max+span*0.09*float64(len(t.Series))
	return p, nil
}

func (t Table) plotSeries(p *plot.Plot, index int) error {
	var points plotutil.ErrorPoints
	aside := 0.08 * (float64(index) - float64(len(t.Series)-1)/2) // so that whiskers do not hide each other
	for i, value := range t.Series[index].Values {
		points.XYs = append(points.XYs, plotter.XY{X: float64(i) + aside, Y: value.Mean})
		points.YErrors = append(points.YErrors, struct{ Low, High float64 }{value.CI95, value.CI95})
	}
	line, marks, err := plotter.NewLinePoints(points)
	if err != nil {
		return err
	}
	whiskers, err := plotter.NewYErrorBars(points)
	if err != nil {
		return err
	}
	colour := plotutil.DarkColors[index%len(plotutil.DarkColors)]
	line.Color, whiskers.Color = colour, colour
	marks.GlyphStyle = draw.GlyphStyle{Color: colour, Radius: 3, Shape: shapes[index%len(shapes)]}
	if t.ordered {
		p.Add(line)
	}
	p.Add(whiskers, marks)
	p.Legend.Add(t.Series[index].Name, marks)
	return nil
}

var shapes = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{}}
