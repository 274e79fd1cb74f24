package scorechart

import (
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Formats are the file extensions that a figure can be written in.
var Formats = []string{"png", "svg", "pdf"}

var typeface = font.Font{Typeface: "Liberation", Variant: "Sans"}

// NewPlot starts a panel in the charts' typeface.
func NewPlot(title, across string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text = title, across
	p.Title.TextStyle.Font = font.From(typeface, 13)
	p.X.Label.TextStyle.Font, p.X.Tick.Label.Font = font.From(typeface, 9), font.From(typeface, 9)
	p.Y.Tick.Label.Font, p.Legend.TextStyle.Font = font.From(typeface, 10), font.From(typeface, 9)
	return p
}

// Figure is panels of one size, set in rows.
type Figure struct {
	Panels        []*plot.Plot
	MaxColumns    int
	Width, Height vg.Length // of a panel
}

// Write draws the figure in one of Formats.
func (f Figure) Write(w io.Writer, format string) error {
	rows := (len(f.Panels) + f.MaxColumns - 1) / f.MaxColumns
	tiles := draw.Tiles{Cols: (len(f.Panels) + rows - 1) / rows, Rows: rows, PadTop: 8, PadBottom: 8, PadLeft: 8, PadRight: 12, PadX: 16, PadY: 16}
	canvas, err := draw.NewFormattedCanvas(f.Width*vg.Length(tiles.Cols), f.Height*vg.Length(rows), format)
	if err != nil {
		return err
	}
	for i, panel := range f.Panels {
		panel.Draw(tiles.At(draw.New(canvas), i%tiles.Cols, i/tiles.Cols))
	}
	_, err = canvas.WriteTo(w)
	return err
}
