package breeding

import (
	"context"
	"io"
	"path/filepath"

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

// Compares reports whether WriteReport will simulate anything. Breeding by
// trial measures its champion and the baselines as it goes.
func Compares(plan population.Plan, effort wild.Effort) bool {
	return effort.Contests+effort.Lives > 0 && plan.By != population.ByTrial
}

// WriteReport writes a run's best genomes and its page into its folder. If the
// context ends, the page is written without the comparison.
func WriteReport(ctx context.Context, run *runs.Snapshot, effort wild.Effort, workers int) (r Report, err error) {
	if r.Best, err = run.WriteChampions(); err != nil {
		return r, err
	}
	if Compares(run.Plan(), effort) {
		if r.Comparison, err = wild.Compare(ctx, run.Plan(), run.Run.Standings(), effort, workers); err != nil && ctx.Err() == nil {
			return r, err
		}
	}
	r.Page = filepath.Join(run.Dir, saves.ReportFile)
	return r, saves.WriteFile(r.Page, saves.ReplaceExisting, func(w io.Writer) error { return report.Write(w, run, r.Comparison) })
}
