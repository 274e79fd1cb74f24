package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/internal/speed"
)

func speedCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "speed [FILE]",
		Short: "Time a creature's brain, chemistry, world and hatching on one core",
		Long: `Time the parts of a creature-step, as an adult grown from FILE (the founder by
default) lives lone lives in the standard world. The same lives are run several
times and the fastest timings kept, so other programs disturb the result little.`,
		Example: `  savannah speed
  savannah speed mum1.gen --json`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyGenome),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := loadFile(cmd, append(args, "founder")[0])
			if err != nil {
				return err
			}
			result, err := speed.Measure(cmd.Context(), file.Genome, cmp.Or(file.Sex, genome.Male))
			if err != nil {
				return fmt.Errorf("timing stopped: %w", err)
			}
			return printResult(cmd, result, func(w *strings.Builder) { describeSpeed(w, result) })
		},
	}
}

func describeSpeed(w *strings.Builder, r speed.Result) {
	fmt.Fprintf(w, "%d neurons and %d dendrites, on the %s kernels. An adult takes %.1f KB.\n\n",
		r.Neurons, r.Dendrites, r.Kernels, float64(r.Bytes)/1024)
	row := func(name string, ns int, note string) {
		fmt.Fprintf(w, "%-10s %8.2f µs  %s\n", name, float64(ns)/1e3, note)
	}
	row("brain", r.Brain, "one tick, learning on")
	row("chemistry", r.Chemistry, "one tick")
	row("body", r.Body, "senses into the brain, its choice out")
	row("world", r.World, "weather, animals, perception and the action")
	row("step", r.Step(), fmt.Sprintf("all four: %.0f a second", 1e9/float64(r.Step())))
	w.WriteByte('\n')
	row("hatching", r.Hatch, "with its dreams")
	if r.Exercise > 0 {
		row("exercise", r.Exercise, "one brain tick under the standard input, to compare engines")
	}
}
