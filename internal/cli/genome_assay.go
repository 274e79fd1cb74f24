package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/lab"
	"savannah/population"
	"savannah/saves"
)

const mostAssayLives = 1_000_000

type assayOptions struct {
	world          string
	lives, workers int
	seed           uint64
}

type assayResult struct {
	Lives   int           `json:"lives"`
	Old     float64       `json:"old_mean"`
	New     float64       `json:"new_mean"`
	CI95    float64       `json:"ci95"` // of the difference between them
	Changes []assayChange `json:"changes"`
}

type assayChange struct {
	changeResult
	Matings float64 `json:"matings"`
	CI95    float64 `json:"ci95"`
	Days    float64 `json:"days"`
}

func genomeAssayCommand() *cobra.Command {
	o := assayOptions{lives: 200}
	cmd := &cobra.Command{
		Use:   "assay OLD NEW",
		Short: "Measure what each difference between two genomes does to fitness",
		Long: `Undo each of NEW's differences from OLD in turn, live the same lone lives with
and without it, and rank the changes by the matings that they win or cost.

Each figure has a 95% interval. About one harmless change in twenty will seem to
matter by luck, so confirm a close call with more --lives and another --seed.`,
		Example: `  savannah genome assay founder mine.toml
  savannah genome assay mother.gen child.gen --lives 1000 --world valley`,
		Args:              takes(2, 2),
		ValidArgsFunction: anyGenome,
		RunE:              o.run,
	}
	flags := cmd.Flags()
	addWorldFlag(cmd, &o.world, "standard")
	flags.Var(between(&o.lives, 2, mostAssayLives), "lives", "lives for each change")
	flags.Uint64Var(&o.seed, "seed", 1, "chooses the lives")
	addWorkersFlag(cmd, &o.workers)
	return cmd
}

func (o *assayOptions) run(cmd *cobra.Command, args []string) error {
	g, err := loadGenomes(args)
	if err != nil {
		return err
	}
	settings, err := saves.LoadSettings(o.world)
	if err != nil {
		return err
	}
	assay := lab.Assay{Before: g[0], After: g[1], World: settings.World, Seeds: population.Seeds(o.seed, o.lives)}
	bar := startProgress(cmd, "lives", (len(assay.Changes())+2)*o.lives)
	found, err := assay.Run(cmd.Context(), population.Runner{Workers: o.workers, Progress: bar.advance})
	bar.finish()
	if err != nil {
		return err
	}
	result := assayResult{o.lives, found.Before.Matings.Mean, found.After.Matings.Mean, found.Whole.CI95, []assayChange{}}
	for _, f := range found.Changes {
		result.Changes = append(result.Changes, assayChange{changeResultOf(f.Change), f.Matings.Mean, f.Matings.CI95, f.Days})
	}
	return printResult(cmd, result, result.describe)
}

func (r assayResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "Matings over %d lives: %.2f before and %.2f after, a change of %+.2f ± %.2f.\n", r.Lives, r.Old, r.New, r.New-r.Old, r.CI95)
	if len(r.Changes) == 0 {
		w.WriteString("No gene differs in meaning.\n")
		return
	}
	w.WriteString("\n       matings    days  change (* marks an interval that excludes zero)\n")
	for _, c := range r.Changes {
		mark := " "
		if math.Abs(c.Matings) > c.CI95 {
			mark = "*"
		}
		fmt.Fprintf(w, "%s %+5.2f ± %.2f  %+6.2f  %s\n", mark, c.Matings, c.CI95, c.Days, c.changeResult)
	}
}
