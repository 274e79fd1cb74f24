package cli

import (
	"fmt"
	"strings"

	"savannah/internal/bench"

	"github.com/spf13/cobra"
)

func (o *benchOptions) traceLife(cmd *cobra.Command, m bench.Mind, w bench.World) error {
	t, err := bench.TraceLife(cmd.Context(), m, w, o.seed, o.trace)
	if err != nil {
		return err
	}
	return printResult(cmd, t, func(w *strings.Builder) { describeTrace(w, t) })
}

func describeTrace(w *strings.Builder, t bench.Trace) {
	plain := strings.NewReplacer(`"`, "", "{", "", "}", "", ":", "=", ",", " ")
	for _, s := range t.Trace {
		fmt.Fprintf(w, "%4d %-9s senses %s\n%14s %s", s.Step, s.Part, plain.Replace(string(s.Senses)), "", s.Chosen)
		if s.System != "" {
			fmt.Fprintf(w, " (%s)", s.System)
		}
		if s.Done != s.Chosen {
			fmt.Fprintf(w, " but did %s", s.Done)
		}
		fmt.Fprintf(w, "; at %d,%d; matings %d; health %.4f", s.X, s.Y, s.Matings, s.Health)
		for _, change := range s.Changes {
			fmt.Fprintf(w, ", %s %+.4f", change.Cause, change.Amount)
		}
		w.WriteByte('\n')
	}
	fmt.Fprintf(w, "Life %d of %s in %s ended at step %d. Cause: %s. Matings: %d.\n", t.Life, t.Mind, t.World, t.Steps, t.Cause, t.Matings)
}
