package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"savannah/internal/scorechart"
	"savannah/saves"
)

// benchFiles are the files that a bench is asked to write; "" asks for none.
type benchFiles struct {
	csv, chart string
	force      bool
}

func (f benchFiles) chartFormat() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(f.chart), "."))
}

// check finds what would stop the writing before any time is spent on scoring.
func (f benchFiles) check() error {
	if f.chart != "" && !slices.Contains(scorechart.Formats, f.chartFormat()) {
		return usagef("end the name of the chart with one of .%s", strings.Join(scorechart.Formats, ", ."))
	}
	if f.chart != "" && filepath.Clean(f.chart) == filepath.Clean(f.csv) {
		return usagef("--csv and --chart need different files")
	}
	return checkWritable(f.force, f.csv, f.chart)
}

func (f benchFiles) write(scored []saves.ScoredLives, result benchResult) error {
	write := func(path string, content func(io.Writer) error) error {
		if path == "" {
			return nil
		}
		return offerForce(saves.WriteFile(path, saves.Overwrite(f.force), content))
	}
	return errors.Join(
		write(f.csv, func(w io.Writer) error { return saves.WriteLives(w, scored) }),
		write(f.chart, func(w io.Writer) error { return scorechart.Draw(w, f.chartFormat(), result.panels()) }),
	)
}

func (r benchResult) panels() (panels []scorechart.Panel) {
	for rows := range slices.Chunk(r.Results, r.minds) {
		panel := scorechart.Panel{World: rows[0].World, Unit: rows[0].Unit}
		for _, row := range rows {
			panel.Scores = append(panel.Scores, scorechart.Score{Mind: row.Mind, Mean: row.Mean, Margin: row.CI95, Thesis: row.Thesis})
		}
		panels = append(panels, panel)
	}
	return panels
}
