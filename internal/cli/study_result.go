package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"savannah/internal/report"
	"savannah/internal/study"
)

type studyResult struct {
	Runs        []studyRun        `json:"runs"`
	Comparisons []studyComparison `json:"comparisons"`
	Table       string            `json:"table"`
	Report      string            `json:"report"`

	results study.Results
}

type studyRun struct {
	Treatment string `json:"treatment"`
	Seed      uint64 `json:"seed"`
	breedResult

	warnings []string
}

// studyComparison is one measure in one treatment.
type studyComparison struct {
	Measure   string `json:"measure"`
	Treatment string `json:"treatment"`
	studyMean
	Versus *studyMean `json:"versus,omitempty"` // the first treatment, seed by seed
}

type studyMean struct {
	Runs int     `json:"runs"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

func (r *studyResult) complete(results study.Results, dir string) {
	r.results, r.Table, r.Report = results, filepath.Join(dir, study.TableFile), filepath.Join(dir, study.PageFile)
	for i, run := range results.Runs {
		r.Runs[i].Treatment, r.Runs[i].Seed = run.Treatment, run.Seed
	}
	mean := func(i report.Interval) studyMean { return studyMean{i.Runs, i.Mean, i.CI95} }
	for _, m := range results.Compare() {
		for _, row := range m.Rows {
			c := studyComparison{Measure: m.Key, Treatment: row.Treatment, studyMean: mean(row.Interval)}
			if row.Versus != nil {
				c.Versus = new(mean(*row.Versus))
			}
			r.Comparisons = append(r.Comparisons, c)
		}
	}
}

func (r studyResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "Means have 95%% intervals, and each treatment is compared with %q, seed by seed.\n\nDied out\n", r.results.Treatments[0].Name)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	for t, treatment := range r.results.Treatments {
		_, _ = fmt.Fprintf(table, "  %s\t%d of %d\n", treatment.Name, r.results.Extinctions(t), len(r.results.Seeds))
	}
	for _, m := range r.results.Compare() {
		_, _ = fmt.Fprintln(table, m.Title)
		for _, row := range m.Rows {
			_, _ = fmt.Fprintf(table, "  %s\t%v\t%s\n", row.Treatment, row.Interval, row.Difference())
		}
	}
	_ = table.Flush() // a strings.Builder takes everything
	fmt.Fprintf(w, "\nTable:  %s\nReport: %s\n", r.Table, r.Report)
}
