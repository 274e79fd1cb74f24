package cli

import (
	"fmt"
	"strings"

	"savannah/population/training"
)

type trainPoint struct {
	Lessons int     `json:"lessons"`
	Trained float64 `json:"trained"`
	Control float64 `json:"control"`
}

type trainResult struct {
	Deed          string       `json:"deed"`
	Touch         string       `json:"touch"`
	Creatures     int          `json:"creatures"`
	Opportunities int          `json:"opportunities"`
	Touches       float64      `json:"touches"`
	Trained       float64      `json:"trained"`
	Control       float64      `json:"control"`
	TrainedLater  float64      `json:"trained_later"`
	ControlLater  float64      `json:"control_later"`
	TrainedDied   int          `json:"trained_died"`
	ControlDied   int          `json:"control_died"`
	DiedInClass   int          `json:"died_in_class"`
	Curve         []trainPoint `json:"curve"`
	File          string       `json:"file,omitempty"`
}

func (o *trainOptions) result(touch string, outcome training.Outcome) trainResult {
	last := outcome.Curve[len(outcome.Curve)-1]
	r := trainResult{
		Deed: o.course.Deed.String(), Touch: touch, Creatures: o.course.Creatures,
		Opportunities: outcome.Opportunities, Touches: outcome.Touches,
		Trained: last.Trained, Control: last.Control, TrainedLater: outcome.Later.Trained, ControlLater: outcome.Later.Control,
		TrainedDied: outcome.Died[0], ControlDied: outcome.Died[1], DiedInClass: outcome.DiedInClass, File: o.out,
	}
	for lessons, shares := range outcome.Curve {
		r.Curve = append(r.Curve, trainPoint{lessons, shares.Trained, shares.Control})
	}
	return r
}

func (r trainResult) describe(w *strings.Builder) {
	const barWidth = 40
	fmt.Fprintf(w, "A %s for %q: share of %d opportunities taken\n\n%-14s %7s %7s\n", r.Touch, r.Deed, r.Opportunities, "lessons", "trained", "twins")
	row := func(label string, trained, control float64) {
		fmt.Fprintf(w, "%-14s %7.2f %7.2f  %s\n", label, trained, control, strings.Repeat("█", int(trained*barWidth+0.5)))
	}
	for _, point := range r.Curve {
		row(fmt.Sprint(point.Lessons), point.Trained, point.Control)
	}
	row("two days later", r.TrainedLater, r.ControlLater)
	if r.DiedInClass > 0 {
		fmt.Fprintf(w, "\n%d of %d died before the lessons were over, and the dead take no opportunities. Give fewer --times, or a younger creature.\n", r.DiedInClass, r.Creatures)
	} else if lessons := len(r.Curve) - 1; r.Touches < float64(lessons)-0.5 {
		fmt.Fprintf(w, "\nEach creature got %.1f %ss, not %d: in the other lessons it would not %s even when coaxed.\n", r.Touches, r.Touch, lessons, r.Deed)
	}
	if r.TrainedDied+r.ControlDied > 0 {
		fmt.Fprintf(w, "\n%d trained creatures and %d twins died in those two days, and were measured as they last were.\n", r.TrainedDied, r.ControlDied)
	}
	if r.File != "" {
		fmt.Fprintf(w, "\nSaved the first trained creature to %s.\n", r.File)
	}
}
