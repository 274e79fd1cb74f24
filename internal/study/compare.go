package study

import (
	"savannah/internal/report"
	"savannah/population"
)

// of is the runs of one treatment, seed by seed.
func (r Results) of(treatment int) []Outcome {
	return r.Runs[treatment*len(r.Seeds):][:len(r.Seeds)]
}

// Compare sums up each measure that any run has, for each treatment that has it.
func (r Results) Compare() (all []report.StudyMeasure) {
	for _, m := range r.measures() {
		compared := report.StudyMeasure{Key: m.key, Title: m.title, Note: m.note}
		for t, treatment := range r.Treatments {
			row := report.StudyRow{Treatment: treatment.Name, Place: t}
			var own, first []float64
			for s, run := range r.of(t) {
				figure, known := run.Figures[m.key]
				if known {
					row.Values = append(row.Values, figure)
				}
				if control, paired := r.Runs[s].Figures[m.key]; known && paired && t > 0 {
					own, first = append(own, figure), append(first, control)
				}
			}
			if len(own) > 0 {
				row.Versus = &report.Interval{Estimate: population.Paired(own, first), Runs: len(own)}
			}
			if row.Interval = (report.Interval{Estimate: population.NewEstimate(row.Values), Runs: len(row.Values)}); row.Runs > 0 {
				compared.Rows = append(compared.Rows, row)
			}
		}
		if compared.Rows != nil {
			all = append(all, compared)
		}
	}
	return all
}

// Extinctions counts the runs of a treatment that died out.
func (r Results) Extinctions(treatment int) (count int) {
	for _, run := range r.of(treatment) {
		if run.Extinct {
			count++
		}
	}
	return count
}
