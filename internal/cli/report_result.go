package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/breeding"
	"savannah/saves/runs"
)

// reportResult names the files that were written, with the chief figures in them.
type reportResult struct {
	Report  string          `json:"report"`
	Best    []string        `json:"best"`
	Contest []contestResult `json:"contest,omitempty"`
	Scores  []scoreResult   `json:"scores,omitempty"` // matings in a lone life
}

type scoreResult struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

// contestResult is what each of one side left. A single contest gives no interval.
type contestResult struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95,omitzero"`
}

func writeReport(cmd *cobra.Command, run *runs.Snapshot, out string, effort breeding.Effort, workers int) (m reportResult, err error) {
	if breeding.Compares(run.Plan(), effort) {
		note(cmd, "Measuring the descendants against the founders and baselines.")
	}
	written, err := breeding.WriteReport(cmd.Context(), run, out, effort, workers)
	if err != nil {
		return m, err
	}
	m.Report, m.Best = written.Page, append([]string{}, written.Best...) // a list in JSON, never null
	compared := written.Comparison
	if d, f := compared.Descendants, compared.Founders; compared.Effort.Contests > 0 {
		m.Contest = []contestResult{{"descendants", d.Mean, d.CI95}, {"founders", f.Mean, f.CI95}}
	}
	for _, s := range compared.Scores {
		m.Scores = append(m.Scores, scoreResult{s.Mind, s.Matings.Mean, s.Matings.CI95})
	}
	return m, nil
}

func (m reportResult) describe(w *strings.Builder) {
	if m.Contest != nil {
		fmt.Fprintf(w, "Side by side, descendants left %.1f offspring each and founders %.1f.\n", m.Contest[0].Mean, m.Contest[1].Mean)
	}
	if m.Scores != nil {
		fmt.Fprintf(w, "On the benchmark, descendants score %.1f ± %.1f and founders %.1f ± %.1f.\n", m.Scores[0].Mean, m.Scores[0].CI95, m.Scores[1].Mean, m.Scores[1].CI95)
	}
	if len(m.Best) > 0 {
		fmt.Fprintf(w, "Best genome: %s\n", m.Best[0])
	}
	fmt.Fprintf(w, "Report:      %s\n", m.Report)
}
