package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"savannah/baseline"
	"savannah/internal/bench"
	"savannah/internal/minds"
	"savannah/internal/scorechart"
	"savannah/population"
	"savannah/saves/tables"
	"savannah/world"
)

// mostBenchLives, of all minds in all worlds, is far above real use.
const mostBenchLives = 10_000_000

type benchOptions struct {
	worlds                []string
	lives, workers, trace int
	seed                  uint64
	minds                 bench.MindOptions
	csv, chart            string
	files                 fileWriter
	nats                  natsOptions
}

func benchCommand() *cobra.Command {
	o := benchOptions{lives: baseline.ThesisLives}
	cmd := &cobra.Command{
		Use:   "bench [MIND...]",
		Short: "Score minds by their matings in Tyrrell's savannah",
		Long:  benchHelp(),
		Example: `  savannah bench drives mine.gen
  savannah bench free-flow hds drives lorenz maes --world all --chart table.png
  savannah bench drives "exec:python3 examples/forager.py" --lives 100
  savannah bench founder --trace 3 | less -S`,
		ValidArgsFunction: anyMind,
		RunE:              o.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&o.worlds, "world", []string{"standard"}, worldChoices()+"; all is the thesis's four; may be repeated")
	suggest(cmd, "world", filesOr(append(world.Names(), "all")...))
	flags.Var(between(&o.lives, 1, mostBenchLives), "lives", "lives of each mind in each world")
	flags.Uint64Var(&o.seed, "seed", 1, "chooses the lives; another seed shares none of them")
	addWorkersFlag(cmd, &o.workers)
	flags.Var(between(&o.trace, 1, mostBenchLives), "trace", "print every step of life `N`, counted from 1, in place of the scores")
	flags.DurationVar(&o.minds.Timeout, "timeout", 10*time.Second, "longest wait for an exec: mind's answer")
	flags.BoolVar(&o.minds.NoLearning, "no-learning", false, "freeze the brains of creatures once they are grown")
	addLesionFlag(cmd, &o.minds.Lesion)
	addFileFlag(cmd, &o.csv, "csv", "write a row for each life to `FILE`")
	addFileFlag(cmd, &o.chart, "chart", "draw the scores in `FILE`: .png, .svg or .pdf")
	o.files.addFlag(cmd)
	o.nats.addFlags(cmd)
	return cmd
}

func benchHelp() string {
	var help strings.Builder
	help.WriteString(`Give each mind the same lone lives, and print its mean matings, its lifespan,
its overall comfort and physiological variance, what killed it, and its
difference from the first mind, life by life. In the valley, which has no
mates, the score is the lifespan in days.

A MIND is a genome, creature or .program file, founder, champion, exec:COMMAND
for a program in any language (see docs/minds.md), or a baseline. With none,
bench scores the founder and every baseline:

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
	worlds, err := bench.LoadWorlds(o.worlds, func(name string, s population.Settings) { warnOfUnused(cmd, name, s) })
	if err != nil {
		return err
	}
	if err := o.check(len(names) * len(worlds)); err != nil {
		return err
	}
	o.minds.Stderr = cmd.ErrOrStderr()
	players := make([]bench.Mind, len(names))
	for i, name := range names {
		if players[i], err = o.minds.Load(name); errors.As(err, new(minds.NameError)) {
			return usageError{err}
		} else if err != nil {
			return err
		}
		warn(cmd, players[i].Warnings)
	}
	if o.trace > 0 {
		return o.traceLife(cmd, players[0], worlds[0])
	}
	scored, err := o.score(cmd, players, worlds)
	if err != nil {
		return err
	}
	// A file that cannot be written must not cost the user the scores.
	result := newBenchResult(scored, len(players), o.seed)
	return errors.Join(
		printResult(cmd, result, result.describe),
		o.files.write(o.csv, func(w io.Writer) error { return tables.WriteLives(w, scored) }),
		o.files.write(o.chart, func(w io.Writer) error { return scorechart.Draw(w, chartFormat(o.chart), result.panels()) }),
	)
}

func (o *benchOptions) check(cells int) error {
	switch {
	case o.lives > mostBenchLives/cells:
		return usagef("--lives must be from 1 to %d for these minds and worlds", mostBenchLives/cells)
	case o.minds.Timeout <= 0:
		return usagef("--timeout must be more than zero, such as 30s")
	case o.trace > 0 && (cells != 1 || o.csv != "" || o.chart != ""):
		return usagef("--trace follows one mind in one world; name one MIND, and leave out --csv and --chart")
	}
	return cmp.Or(checkChartName(o.chart), o.files.check(o.csv, o.chart))
}
