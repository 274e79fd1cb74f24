package watch

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population/populationtest"
)

var likePairs = flag.Int("pairs", 1, "how many pairs of like groups to raise")

func TestLikeGroupsAreNotToldApart(t *testing.T) {
	founders := []*genome.Genome{creature.Founder()}
	pairs := slices.Repeat([]Pair{{[2][]*genome.Genome{founders, founders}, 20}}, *likePairs)
	results, err := Raise(t.Context(), pairs, populationtest.Plan(2), 1)
	if err != nil {
		t.Fatal(err)
	}
	alarms := 0
	for _, r := range results {
		if r[0].Lives() != 20 || r[0].Day == r[1].Day {
			t.Fatal("the groups did not live lives of their own")
		}
		if found := r.Differences(); found != nil {
			alarms++
			t.Log(found)
		}
	}
	if t.Logf("%d of %d pairs were said to differ", alarms, len(pairs)); alarms > len(pairs)/50 {
		t.Fail()
	}
}

// invented has lives of uneven length that are each of one mind: most do little of each thing, and a few do much.
func invented(random *rand.Rand, firstMeasure float64) (s Side) {
	for range 30 {
		l := newLife()
		for i := range l {
			occasions := 1 + 2000*random.ExpFloat64()
			l[i] = tally{occasions * random.ExpFloat64(), occasions}
		}
		l[0].total *= firstMeasure
		s.lives = append(s.lives, l)
	}
	return s
}

func TestFalseAlarmsAreRareEvenWithSkewedMeasures(t *testing.T) {
	const tries = 500
	random, alarms, found := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range tries {
		if like := (Result{invented(random, 1), invented(random, 1)}); like.Differences() != nil {
			alarms++
		}
		if unlike := (Result{invented(random, 0.01), invented(random, 1)}); unlike.Differences() != nil {
			found++
		}
	}
	if alarms > 2*falseAlarms*tries || found < tries/3 {
		t.Errorf("in %d tries there were %d false alarms, and %d real differences were found", tries, alarms, found)
	}
}
