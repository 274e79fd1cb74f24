package watch

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// A difference is told only if it is clear, and large enough to see.
const (
	falseAlarms = 0.01 // the chance, over all the measures together, that like groups are said to differ
	fewestLives = 8    // of each group, in which a measure counted
	leastRatio  = 1.12
	farRatio    = 1.5
)

// Unit says how to write a measure.
type Unit uint8

// The units.
const (
	Share Unit = iota
	Number
)

// words are how a measure is told. In "{a}" and "{a|b}", a is said of a large difference, and b of any other.
type words struct {
	more, less string // after "they"
	what       string // after a figure
	unit       Unit
	least      float64 // difference worth telling
}

var degrees = regexp.MustCompile(`\{([^|}]*)\|?([^}]*)\}`)

func shares(more, less, what string) words { return words{more, less, what, Share, 0.04} }

// Difference is one way in which a Pair's first group is unlike its second.
type Difference struct {
	Claim         string // after "they", as in "stay in their dens far more"
	What          string // after the figure, as in "of their time is spent in a den"
	Unit          Unit
	Theirs, Other float64
	Fate          bool // it is how their lives turned out, and not how they lived
	weight        float64
}

// Differences are the clear ones: habits before fates, and the most telling first.
func (r *Result) Differences() (all []Difference) {
	for i := range habits {
		all = r.appendDifference(all, i, habits[i].words, false)
	}
	for i := range lifelongs {
		all = r.appendDifference(all, len(habits)+i, lifelongs[i].words, lifelongs[i].fate)
	}
	slices.SortStableFunc(all, func(a, b Difference) int {
		return cmp.Or(cmp.Compare(is(a.Fate), is(b.Fate)), cmp.Compare(b.weight, a.weight))
	})
	return all
}

func (r *Result) appendDifference(all []Difference, measure int, w words, fate bool) []Difference {
	a, b := r[0].estimate(measure), r[1].estimate(measure)
	lives, gap := min(a.lives, b.lives), math.Abs(a.mean-b.mean)
	ratio := max(a.mean, b.mean) / min(a.mean, b.mean)
	if lives < fewestLives || gap < w.least || ratio < leastRatio || a.mean < b.mean && w.less == "" {
		return all
	}
	chance := falseAlarms / float64(2*(len(habits)+len(lifelongs)))
	if gap < (distuv.StudentsT{Sigma: 1, Nu: float64(lives - 1)}).Quantile(1-chance)*math.Hypot(a.standardError, b.standardError) {
		return all
	}
	// A gap counts for more the larger it is beside what is usual, and one change in a
	// life crowds out many things, so what is done more says more than what is done less.
	claim, weight := w.more, gap/(b.mean+5*w.least)
	if a.mean < b.mean {
		claim = w.less
	}
	choice := "$2"
	if ratio >= farRatio {
		choice = "$1"
	}
	return append(all, Difference{degrees.ReplaceAllString(claim, choice), w.what, w.unit, a.mean, b.mean, fate, weight})
}

// Eggs is how many each group's creatures mothered or fathered, and the half-width of a 95% interval for the difference.
func (r *Result) Eggs() (theirs, other, ci95 float64) {
	a, b := r[0].estimate(len(habits)+eggsLaid), r[1].estimate(len(habits)+eggsLaid)
	return a.mean, b.mean, 1.96 * math.Hypot(a.standardError, b.standardError)
}

type estimate struct {
	mean, standardError float64
	lives               int
}

// estimate pools all occasions, but takes its error from the spread between lives,
// since the moments of one life are much alike.
func (s *Side) estimate(measure int) (e estimate) {
	var all tally
	for _, l := range s.lives {
		if t := l[measure]; t.occasions > 0 {
			all.total, all.occasions, e.lives = all.total+t.total, all.occasions+t.occasions, e.lives+1
		}
	}
	if e.lives < 2 {
		return e
	}
	e.mean = all.total / all.occasions
	squares := 0.0
	for _, l := range s.lives {
		residue := l[measure].total - e.mean*l[measure].occasions
		squares += residue * residue
	}
	e.standardError = math.Sqrt(squares*float64(e.lives)/float64(e.lives-1)) / all.occasions
	return e
}
