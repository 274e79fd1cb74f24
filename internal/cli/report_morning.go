package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/report"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
)

// morning is what was written for the user to wake to.
type morning struct {
	Report  string      `json:"report"`
	Best    []string    `json:"best"`
	Contest []offspring `json:"contest,omitempty"`
	Scores  []measured  `json:"scores,omitempty"` // matings in a lone life
}

type measured struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

// offspring is what each of one side left. A single contest gives no interval.
type offspring struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95,omitzero"`
}

func writeMorning(cmd *cobra.Command, run *runs.Snapshot, effort wild.Effort, workers int) (m morning, err error) {
	if m.Best, err = run.WriteChampions(); err != nil {
		return m, err
	}
	m.Best = append([]string{}, m.Best...) // a list in JSON, never null
	var compared wild.Comparison
	// Breeding by trial measures its champion and the baselines as it goes.
	if effort.Contests+effort.Lives > 0 && run.Plan().By != population.ByTrial {
		note(cmd, "Measuring the descendants against the founders and baselines.")
		// An interrupted comparison is left out of the page.
		if compared, err = wild.Compare(cmd.Context(), run.Plan(), run.Run.Standings(), effort, workers); err != nil && cmd.Context().Err() == nil {
			return m, err
		}
	}
	if d, f := compared.Descendants, compared.Founders; compared.Effort.Contests > 0 {
		m.Contest = []offspring{{"descendants", d.Mean, d.CI95}, {"founders", f.Mean, f.CI95}}
	}
	for _, s := range compared.Scores {
		m.Scores = append(m.Scores, measured{s.Mind, s.Matings.Mean, s.Matings.CI95})
	}
	m.Report = filepath.Join(run.Dir, saves.ReportFile)
	return m, saves.WriteFile(m.Report, saves.ReplaceExisting, func(w io.Writer) error { return report.Write(w, run, compared) })
}

func (m morning) describe(w *strings.Builder) {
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
