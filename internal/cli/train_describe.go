package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

func (r trainResult) describe(w *strings.Builder) {
	if len(r.Lessons) == 1 && len(r.Lessons[0].Phases) == 1 {
		r.describeCurve(w)
	} else {
		r.describeLessons(w)
	}
	if r.DiedInClass > 0 {
		fmt.Fprintf(w, "\n%d of %d died before the course was over, and the dead take no opportunities.\n", r.DiedInClass, r.Creatures)
	} else if r.Touches < float64(r.due)-0.5 {
		fmt.Fprintf(w, "\nEach creature got %.1f touches, not %d: in the other lessons it would not do the deed, even when guided.\n", r.Touches, r.due)
	}
	if r.TrainedDied+r.ControlDied > 0 {
		fmt.Fprintf(w, "\n%d trained creatures and %d twins died while living alone, and were measured as they last were.\n", r.TrainedDied, r.ControlDied)
	}
	if r.File != "" {
		fmt.Fprintf(w, "\nSaved the first trained creature, %s, to %s.\n", r.Name, r.File)
	}
}

func (r trainResult) describeCurve(w *strings.Builder) {
	const barWidth = 40
	fmt.Fprintf(w, "%q (%s): share of %d opportunities taken\n\n%-14s %7s %7s\n", r.Deed, r.Touch, r.Opportunities, "lessons", "trained", "twins")
	row := func(label string, trained, control float64) {
		fmt.Fprintf(w, "%-14s %7.2f %7.2f  %s\n", label, trained, control, strings.Repeat("█", int(trained*barWidth+0.5)))
	}
	for _, point := range r.Curve {
		row(fmt.Sprint(point.Lessons), point.Trained, point.Control)
	}
	row("two days later", r.TrainedLater, r.ControlLater)
}

func (r trainResult) describeLessons(w *strings.Builder) {
	fmt.Fprintf(w, "Share of %d opportunities taken, with the untrained twins' in brackets\n\n", r.Opportunities)
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	earlier := max(0, len(r.Lessons[0].Phases)-1)
	rows := "touch\tlesson\t"
	for phase := range earlier {
		rows += fmt.Sprintf("phase %d\t", phase+1)
	}
	rows += "at the end\ttwo days later\n"
	for _, lesson := range r.Lessons {
		rows += lesson.Touch + "\t" + lesson.Lesson + "\t"
		for _, shares := range lesson.Phases[:earlier] {
			rows += shares.String() + "\t"
		}
		rows += fmt.Sprintf("%s\t%s\n", lesson.trainShares, trainShares{lesson.TrainedLater, lesson.ControlLater})
	}
	_, _ = table.Write([]byte(rows)) // a Builder never fails
	_ = table.Flush()
}

func (s trainShares) String() string { return fmt.Sprintf("%.2f (%.2f)", s.Trained, s.Control) }
