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
	genes          geneNumbers
}

type assayResult struct {
	Lives   int           `json:"lives"`
	Unit    string        `json:"unit"` // of the means, each worth and their intervals
	Old     float64       `json:"old_mean"`
	New     float64       `json:"new_mean"`
	CI95    float64       `json:"ci95"` // of the difference between them
	Changes []assayChange `json:"changes"`
}

type assayChange struct {
	changeResult
	Worth   float64 `json:"worth"`
	CI95    float64 `json:"ci95"`
	Matings float64 `json:"matings"`
	Days    float64 `json:"days"`
}

func genomeAssayCommand() *cobra.Command {
	o := assayOptions{lives: 200}
	cmd := &cobra.Command{
		Use:   "assay OLD NEW",
		Short: "Measure what each difference between two genomes does to fitness",
		Long: `Undo each of NEW's differences from OLD in turn, live the same lone lives with
and without it, and rank the changes by the matings that they win or cost or,
in the valley, where no mates pass, by the days of life.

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
	o.genes.addFlag(cmd, "measure only the changes to these genes")
	addWorkersFlag(cmd, &o.workers)
	return cmd
}

func (o *assayOptions) run(cmd *cobra.Command, args []string) error {
	g, err := loadGenomes(cmd, args)
	if err != nil {
		return err
	}
	settings, err := saves.LoadSettings(o.world)
	if err != nil {
		return err
	}
	places, err := o.genes.places(g...)
	if err != nil {
		return err
	}
	warnOfUnused(cmd, o.world, settings)
	assay := lab.Assay{Places: places, Before: g[0], After: g[1], World: settings.World, Seeds: population.Seeds(o.seed, o.lives)}
	bar := startProgress(cmd, "lives", (len(assay.Changes())+2)*o.lives)
	found, err := assay.Run(cmd.Context(), population.Runner{Workers: o.workers, Progress: bar.advance})
	bar.finish()
	if err != nil {
		return err
	}
	result := assayResult{
		o.lives, population.FitnessIn(assay.World).String(),
		found.Before.Fitness(assay.World).Mean, found.After.Fitness(assay.World).Mean, found.Whole.CI95, []assayChange{},
	}
	for _, f := range found.Changes {
		result.Changes = append(result.Changes, assayChange{changeResultOf(f.Change), f.Fitness.Mean, f.Fitness.CI95, f.Matings, f.Days})
	}
	return printResult(cmd, result, result.describe)
}

func (r assayResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "%s over %d lives: %.2f before and %.2f after, a change of %+.2f ± %.2f.\n",
		capitalised(r.Unit), r.Lives, r.Old, r.New, r.New-r.Old, r.CI95)
	if len(r.Changes) == 0 {
		w.WriteString("No gene differs in meaning.\n")
		return
	}
	// Days have a column of their own only where they are not the measure.
	days := func(text string) string {
		if r.Unit == population.Lifespan.String() {
			return ""
		}
		return fmt.Sprintf("%6s  ", text)
	}
	fmt.Fprintf(w, "\n%14s  %schange (* marks an interval that excludes zero)\n", r.Unit, days("days"))
	for _, c := range r.Changes {
		mark := " "
		if math.Abs(c.Worth) > c.CI95 {
			mark = "*"
		}
		fmt.Fprintf(w, "%s %+5.2f ± %.2f  %s%s\n", mark, c.Worth, c.CI95, days(fmt.Sprintf("%+.2f", c.Days)), c.changeResult)
	}
}
