package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"savannah/population"
	"savannah/saves/tables"
)

// score returns the lives of every mind in the first world, then in the second, and so on.
func (o *benchOptions) score(cmd *cobra.Command, minds []benchMind, worlds []benchWorld) ([]tables.ScoredLives, error) {
	bar := startProgress(cmd, "lives", len(minds)*len(worlds)*o.lives)
	defer bar.finish()
	runner, seeds := population.Runner{Workers: o.workers, Progress: bar.advance}, population.Seeds(o.seed, o.lives)
	if onTerminal(cmd) {
		o.nats.display.Store(bar.display)
	}
	crew, dismiss, err := o.nats.hire(cmd, runner)
	if err != nil {
		return nil, err
	}
	defer dismiss()
	var (
		scored []tables.ScoredLives
		trials []population.Trial
		places []int // of the trials in scored
	)
	// Programs play first, since they are the minds that can fail, and always on this machine.
	for _, w := range worlds {
		for _, m := range minds {
			entry := tables.ScoredLives{Mind: m.name, World: w.name, Fitness: population.FitnessIn(w.settings)}
			if m.program == nil {
				trials, places = append(trials, population.Trial{Mind: m.candidate, World: w.settings, Seeds: seeds}), append(places, len(scored))
			} else if lives, err := runner.Live(cmd.Context(), m.program, w.settings, seeds); err != nil {
				return nil, fmt.Errorf("%s in %s: %w", m.name, w.name, err)
			} else {
				entry.Lives = lives
			}
			scored = append(scored, entry)
		}
	}
	lives, err := crew.Score(cmd.Context(), trials)
	for i := range lives {
		scored[places[i]].Lives = lives[i]
	}
	return scored, err
}
