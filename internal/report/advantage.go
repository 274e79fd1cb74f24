package report

import (
	"math"
	"regexp"

	"savannah/genome/explain"
	"savannah/population"
	"savannah/world"
)

// average is the mean of some lives; Known is false if there were too few to say.
type average struct {
	Known           bool
	Days, Offspring float64
}

func averageOf(l population.Lives) average {
	n := float64(l.Count)
	return average{l.Count >= 10, float64(l.Steps) / n / world.DaySteps, float64(l.Offspring) / n}
}

// advantage is how many more offspring a mutation's carriers left than the others, with a 95% interval.
type advantage struct {
	Known      bool
	Lead, CI95 float64
}

// advantageOf takes both sides to vary as much as all the run's dead did.
func advantageOf(s population.Sweep, variance float64) advantage {
	with, without := averageOf(s.Carriers), averageOf(s.Others)
	if !with.Known || !without.Known || variance == 0 {
		return advantage{}
	}
	return advantage{true, with.Offspring - without.Offspring, 1.96 * math.Sqrt(variance/float64(s.Carriers.Count)+variance/float64(s.Others.Count))}
}

// Clear reports whether the interval leaves out zero.
func (a advantage) Clear() bool { return math.Abs(a.Lead) > a.CI95 }

// evidence is the lead in proportion to its interval.
func (a advantage) evidence() float64 {
	if !a.Known {
		return 0
	}
	return a.Lead / a.CI95
}

var (
	weightless = regexp.MustCompile(`(excites|inhibits) .* by 0($|[ :])`)
	hadWeight  = regexp.MustCompile(`weight |was \S+ -> \S+ -?(0\.|[1-9])`)
)

// withoutEffect reports whether a change was only in bytes, or to a link whose weight
// was and is zero. It goes by the words, which are all that a history keeps of it.
func withoutEffect(c population.Change) bool {
	return explain.Silent(c.Words) || weightless.MatchString(c.Words) && !hadWeight.MatchString(c.Words)
}
