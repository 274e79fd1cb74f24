package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"savannah/baseline"
	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

// The limits of one bench, far above real use.
const (
	mostBenchLives   = 10_000_000 // of all minds in all worlds
	mostBenchWorkers = 1024
)

type benchOptions struct {
	worlds                []string
	lives, workers, trace int
	seed                  uint64
	timeout               time.Duration
	noLearning            bool
	files                 benchFiles
	nats                  natsOptions
}

func benchCommand() *cobra.Command {
	var o benchOptions
	cmd := &cobra.Command{
		Use:   "bench [MIND...]",
		Short: "Score minds by their matings in Tyrrell's savannah",
		Long:  benchHelp(),
		Example: `  savannah bench drives mine.gen
  savannah bench free-flow hds drives lorenz maes --world all --chart table.png
  savannah bench drives "exec:python3 examples/forager.py" --lives 100
  savannah bench founder --trace 3 | less -S`,
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&o.worlds, "world", []string{"standard"},
		strings.Join(world.Names(), ", ")+", a settings `FILE`, or all for the thesis's four; may be repeated")
	flags.IntVar(&o.lives, "lives", baseline.ThesisLives, "lives of each mind in each world")
	flags.Uint64Var(&o.seed, "seed", 1, "chooses the lives; another seed shares none of them")
	flags.IntVar(&o.workers, "workers", 0, "cores to use (default all)")
	flags.IntVar(&o.trace, "trace", 0, "print every step of life `N`, counted from 1, in place of the scores")
	flags.DurationVar(&o.timeout, "timeout", 10*time.Second, "longest wait for an exec: mind's answer")
	flags.BoolVar(&o.noLearning, "no-learning", false, "freeze the brains of creatures once they are grown")
	flags.StringVar(&o.files.csv, "csv", "", "write a row for each life to `FILE`")
	flags.StringVar(&o.files.chart, "chart", "", "draw the scores in `FILE`: .png, .svg or .pdf")
	flags.BoolVar(&o.files.force, "force", false, "replace those files if they exist")
	o.nats.addFlags(cmd)
	return cmd
}

func benchHelp() string {
	var help strings.Builder
	help.WriteString(`Give each mind the same lone lives, and print its mean matings, its lifespan,
its overall comfort and physiological variance, what killed it, and its
difference from the first mind, life by life. In the valley, which has no
mates, the score is the lifespan in days.

A MIND is a genome, creature or .program file, founder, exec:COMMAND for a
program in any language (see docs/minds.md), or a baseline. With none, bench scores the founder
and every baseline:

`)
	for _, kind := range baseline.Kinds() {
		fmt.Fprintf(&help, "  %-17s %s", kind.Name, kind.Summary)
		if kind.Option != "" {
			fmt.Fprintf(&help, " (or %s:%s=VALUE)", kind.Name, kind.Option)
		}
		help.WriteByte('\n')
	}
	return help.String()
}

func (o *benchOptions) run(cmd *cobra.Command, names []string) error {
	if len(names) == 0 {
		names = append([]string{"founder"}, baseline.Names()...)
	}
	worlds, err := loadBenchWorlds(o.worlds)
	if err != nil {
		return err
	}
	tracing := cmd.Flags().Changed("trace")
	if err := o.check(len(names)*len(worlds), tracing); err != nil {
		return err
	}
	minds := make([]benchMind, len(names))
	for i, name := range names {
		if minds[i], err = o.loadMind(cmd, name); err != nil {
			return err
		}
	}
	if tracing {
		return o.traceLife(cmd, minds[0], worlds[0])
	}
	scored, err := o.score(cmd, minds, worlds)
	if err != nil {
		return err
	}
	// A file that cannot be written must not cost the user the scores.
	result := newBenchResult(scored, len(minds), o.seed)
	return errors.Join(printResult(cmd, result, result.describe), o.files.write(scored, result))
}

func (o *benchOptions) check(cells int, tracing bool) error {
	switch {
	case o.lives < 1 || o.lives > mostBenchLives/cells:
		return usagef("--lives must be from 1 to %d for these minds and worlds", mostBenchLives/cells)
	case o.timeout <= 0:
		return usagef("--timeout must be more than zero, such as 30s")
	case tracing && (o.trace < 1 || o.trace > mostBenchLives):
		return usagef("--trace takes the number of a life, from 1 to %d", mostBenchLives)
	case tracing && (cells != 1 || o.files.csv != "" || o.files.chart != ""):
		return usagef("--trace follows one mind in one world, and writes no CSV or chart")
	}
	return cmp.Or(checkWorkers(o.workers), o.files.check())
}

func checkWorkers(workers int) error {
	if workers < 0 || workers > mostBenchWorkers {
		return usagef("--workers must be from 1 to %d", mostBenchWorkers)
	}
	return nil
}

// score returns the lives of every mind in the first world, then in the second, and so on.
func (o *benchOptions) score(cmd *cobra.Command, minds []benchMind, worlds []benchWorld) ([]saves.ScoredLives, error) {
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
		scored []saves.ScoredLives
		trials []population.Trial
		places []int // of the trials in scored
	)
	// Programs play first, since they are the minds that can fail, and always on this machine.
	for _, w := range worlds {
		for _, m := range minds {
			entry := saves.ScoredLives{Mind: m.name, World: w.name, Fitness: population.FitnessIn(w.settings)}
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
