package cli

import (
	"github.com/spf13/cobra"

	"savannah/internal/bench"
	"savannah/population"
	"savannah/saves/tables"
)

// score shows progress while the minds live, here or on the workers.
func (o *benchOptions) score(cmd *cobra.Command, minds []bench.Mind, worlds []bench.World) ([]tables.ScoredLives, error) {
	bar := startProgress(cmd, "lives", len(minds)*len(worlds)*o.lives)
	defer bar.finish()
	runner, seeds := population.Runner{Workers: o.workers, Progress: bar.advance}, population.Seeds(o.seed, o.lives)
	if onTerminal(cmd) {
		o.nats.display.Store(bar.display)
	}
	executor, release, err := o.nats.executor(cmd, runner)
	if err != nil {
		return nil, err
	}
	defer release()
	return bench.Score(cmd.Context(), runner, executor, minds, worlds, seeds)
}
