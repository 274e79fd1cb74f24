package study

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"savannah/internal/report"
	"savannah/saves"
	"savannah/saves/tables"
)

// The files that a study leaves in its folder, beside its runs.
const (
	TableFile = "study.csv"
	PageFile  = "study.html"
)

// Write makes the table and the page.
func (r Results) Write(dir string) error {
	page := report.Study{Title: r.Title, Seeds: r.Seeds, Measures: r.Compare()}
	var keys []string
	for _, m := range r.measures() {
		keys = append(keys, m.key)
	}
	var rows []tables.StudyRun
	for t, treatment := range r.Treatments {
		shown := report.StudyTreatment{Name: treatment.Name, Extinctions: r.Extinctions(t)}
		for _, run := range r.of(t) {
			page := filepath.ToSlash(filepath.Join(run.Folder, saves.ReportFile))
			shown.Runs = append(shown.Runs, report.StudyRun{Seed: run.Seed, Page: page, Extinct: run.Extinct, Alive: run.Alive})
			rows = append(rows, tables.StudyRun{Treatment: run.Treatment, Seed: run.Seed, Extinct: run.Extinct, Figures: run.Figures, StateHash: run.StateHash})
		}
		page.Treatments = append(page.Treatments, shown)
	}
	err := errors.Join(
		saves.WriteFile(filepath.Join(dir, TableFile), saves.ReplaceExisting, func(w io.Writer) error { return tables.WriteStudy(w, keys, rows) }),
		saves.WriteFile(filepath.Join(dir, PageFile), saves.ReplaceExisting, func(w io.Writer) error { return report.WriteStudy(w, page) }))
	if err != nil {
		return fmt.Errorf("the runs are saved, but not the study's results: %w", err)
	}
	return nil
}
