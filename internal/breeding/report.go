package breeding

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"savannah/internal/report"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
)

// Report is what WriteReport wrote and measured.
type Report struct {
	Page       string   // its path
	Best       []string // the paths of the champions' genomes
	Comparison wild.Comparison
}

// Effort is how much simulating a report may do.
type Effort struct {
	wild.Effort
	Watched int // lives of each group whose behaviour is compared with another's
}

// UsualEffort takes some seconds.
func UsualEffort() Effort { return Effort{wild.Effort{Contests: 1, Contestants: 60, Lives: 40}, 60} }

// Compares reports whether WriteReport will hold contests or lone lives. Breeding by
// trial measures its champion and the baselines as it goes.
func Compares(plan population.Plan, effort Effort) bool {
	return effort.Contests+effort.Lives > 0 && plan.By != population.ByTrial
}

// ReportPaths gives the page that WriteReport writes for some out, and the folder for the
// best genomes. That is "" if out ends with .html, and so names the page alone.
func ReportPaths(out string) (page, folder string) {
	if strings.EqualFold(filepath.Ext(out), ".html") && !saves.IsRun(out) {
		return out, ""
	}
	return filepath.Join(out, saves.ReportFile), out
}

// WriteReport writes a run's best genomes and its page into the folder out. If
// the context ends, the page is written without what was yet to be measured.
func WriteReport(ctx context.Context, run *runs.Snapshot, out string, effort Effort, workers int) (r Report, err error) {
	if r.Page, out = ReportPaths(out); out != "" {
		if r.Best, err = run.WriteChampions(out); err != nil {
			return r, err
		}
	}
	if Compares(run.Plan(), effort) {
		if r.Comparison, err = wild.Compare(ctx, run.Plan(), run.Run.Standings(), effort.Effort, workers); err != nil && ctx.Err() == nil {
			return r, err
		}
	}
	return r, saves.WriteFile(r.Page, saves.ReplaceExisting, func(w io.Writer) error {
		return report.Write(ctx, w, run, report.Options{Compared: r.Comparison, Watched: effort.Watched, Workers: workers})
	})
}
