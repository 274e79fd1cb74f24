package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/population/training"
	"savannah/population/training/exam"
)

type examOptions struct {
	class classOptions
	items []string
}

func examCommand() *cobra.Command {
	o := examOptions{class: classOptions{Class: training.Class{Creatures: 30}}}
	cmd := &cobra.Command{
		Use:   "exam [FILE]",
		Short: "Test what kinds of lesson a genome or a creature can learn",
		Long: `Give a class fourteen courses, from a simple habit to a chain of tricks, and
print a report card. Each pupil draws its own deeds and cues from the seed, and
has an untrained twin. FILE is a genome or a creature; the default is the founder.`,
		Example: `  savannah exam
  savannah exam champion --item discrimination --item trick --seed 7
  savannah exam --lesion concept`,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyGenome),
		RunE:              o.run,
	}
	o.class.addFlags(cmd)
	cmd.Flags().StringSliceVar(&o.items, "item", nil, "sit only this `ITEM`; may be repeated")
	suggest(cmd, "item", oneOf(exam.Names()...))
	return cmd
}

func (o *examOptions) run(cmd *cobra.Command, args []string) error {
	for i, name := range o.items {
		o.items[i] = strings.Join(strings.Fields(strings.ToLower(name)), "-")
	}
	if err := exam.CheckNames(o.items); err != nil {
		return usageError{err}
	}
	if len(o.items) == 0 {
		o.items = exam.Names()
	}
	if _, err := o.class.load(cmd, args); err != nil {
		return err
	}
	bar := startProgress(cmd, "sittings", o.class.Creatures*len(slices.Compact(slices.Sorted(slices.Values(o.items)))))
	o.class.Progress = bar.advance
	card, err := exam.Sit(cmd.Context(), o.class.Class, o.items...)
	bar.finish()
	if err != nil {
		return err
	}
	result := newExamResult(o.class.Class, card)
	return printResult(cmd, result, result.describe)
}

type examFigure struct {
	Name string `json:"name"`
	trainShares
}

type examItem struct {
	Name    string       `json:"name"`
	Passed  bool         `json:"passed"`
	Course  string       `json:"course"`
	Rule    string       `json:"rule"`
	Figures []examFigure `json:"figures"`
}

type examResult struct {
	Creatures int        `json:"creatures"`
	Seed      uint64     `json:"seed"`
	Passed    int        `json:"passed"`
	Items     []examItem `json:"items"`
}

func newExamResult(class training.Class, card []exam.Result) examResult {
	r := examResult{Creatures: class.Creatures, Seed: class.Seed}
	for _, result := range card {
		item := examItem{Name: result.Name, Passed: result.Passed, Course: result.Course, Rule: result.Rule}
		for _, figure := range result.Figures {
			item.Figures = append(item.Figures, examFigure{figure.Name, trainShares(figure.Shares)})
		}
		if r.Items = append(r.Items, item); item.Passed {
			r.Passed++
		}
	}
	return r
}

func (r examResult) describe(w *strings.Builder) {
	w.WriteString("Shares of opportunities taken, with the untrained twins' in brackets\n")
	for _, item := range r.Items {
		mark := "FAIL"
		if item.Passed {
			mark = "pass"
		}
		fmt.Fprintf(w, "\n%s  %s: %s\n      It passes if %s.\n", mark, item.Name, item.Course, item.Rule)
		for _, figure := range item.Figures {
			fmt.Fprintf(w, "        %-20s %s\n", figure.Name, figure.trainShares)
		}
	}
	fmt.Fprintf(w, "\nPassed %d of %d.\n", r.Passed, len(r.Items))
}
