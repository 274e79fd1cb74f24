package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/report"
	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

var usualEffort = population.Effort{Contests: 1, Contestants: 60, Lives: 40}

const mostRepeats = 1_000_000

func reportCommand() *cobra.Command {
	effort, workers := usualEffort, 0
	cmd := &cobra.Command{
		Use:   "report [DIR]",
		Short: "Write the page that tells how a run has gone",
		Long: `Rewrite report.html and the best genomes in a run's folder, from its last save.
The run may still be going. The descendants are measured against the founders
and the hand-built minds, which the flags make longer and more exact.`,
		Example: `  savannah report savannah-run
  savannah report savannah-run --contests 10 --contestants 200 --lives 1000`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(effort.Contests, effort.Lives) < 0 || max(effort.Contests, effort.Lives) > mostRepeats {
				return usagef("--contests and --lives must be from 0 to %d", mostRepeats)
			}
			if effort.Contestants < 4 || effort.Contestants > world.MaxPopulation || effort.Contestants%4 != 0 {
				return usagef("--contestants must be a multiple of 4, up to %d", world.MaxPopulation)
			}
			return readRun(cmd, args, workers, func(run *saves.Snapshot) error {
				if given := cmd.Flags().Changed; run.Plan().By == population.ByTrial && (given("contests") || given("contestants") || given("lives")) {
					return usagef("a run by trial is reported from its own shows; 'savannah bench %s' measures its champion more exactly", filepath.Join(run.Dir, saves.ChampionFile(0)))
				}
				result, err := writeMorning(cmd, run, effort, workers)
				if err != nil {
					return err
				}
				return printResult(cmd, result, result.describe)
			})
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&effort.Contests, "contests", effort.Contests, "fresh worlds in which descendants and founders compete")
	flags.IntVar(&effort.Contestants, "contestants", effort.Contestants, "creatures in each of those worlds")
	flags.IntVar(&effort.Lives, "lives", effort.Lives, "lone lives for each mind's benchmark score")
	flags.IntVar(&workers, "workers", 0, "cores to use (default all)")
	return cmd
}

// readRun lends out the last save of the run that an optional DIR argument names.
func readRun(cmd *cobra.Command, args []string, workers int, use func(*saves.Snapshot) error) error {
	run, err := saves.ReadRun(append(args, defaultRunFolder)[0], workers)
	if err != nil {
		return err
	}
	warn(cmd, run.Warnings)
	return errors.Join(use(run), run.Close())
}

// morning is what was written for the user to wake to.
type morning struct {
	Report  string     `json:"report"`
	Best    []string   `json:"best"`
	Contest []measured `json:"contest,omitempty"` // offspring each
	Scores  []measured `json:"scores,omitempty"`  // matings in a lone life
}

type measured struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

func writeMorning(cmd *cobra.Command, run *saves.Snapshot, effort population.Effort, workers int) (m morning, err error) {
	if m.Best, err = run.WriteChampions(); err != nil {
		return m, err
	}
	m.Best = append([]string{}, m.Best...) // a list in JSON, never null
	var compared population.Comparison
	// Breeding by trial measures its champion and the baselines as it goes.
	if effort.Contests+effort.Lives > 0 && run.Plan().By != population.ByTrial {
		note(cmd, "Measuring the descendants against the founders and baselines.")
		// An interrupted comparison is left out of the page.
		if compared, err = population.Compare(cmd.Context(), run.Plan(), run.Run.Outlook(), effort, workers); err != nil && cmd.Context().Err() == nil {
			return m, err
		}
	}
	if d, f := compared.Descendants, compared.Founders; compared.Effort.Contests > 0 {
		m.Contest = []measured{{"descendants", d.Mean, d.CI95}, {"founders", f.Mean, f.CI95}}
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
