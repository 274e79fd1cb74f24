package population

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"savannah/world"
)

// Estimate is the mean of a sample, its standard deviation, and the half-width
// of the mean's 95% interval by Student's t. A sample of one has zero for both.
// It is for reports: its last digits may differ between processors.
type Estimate struct{ Mean, SD, CI95 float64 }

func estimate(sample []float64) Estimate {
	switch len(sample) {
	case 0:
		return Estimate{}
	case 1:
		return Estimate{Mean: sample[0]}
	}
	n := float64(len(sample))
	mean, sd := stat.MeanStdDev(sample, nil)
	return Estimate{mean, sd, distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * sd / math.Sqrt(n)}
}

// Scorecard sums up some lives.
type Scorecard struct {
	Matings Estimate
	Days    float64 // the mean lifespan
	Steps   int     // in all the lives together
	Deaths  [world.CauseCount]int
}

// NewScorecard sums up the lives of one mind in one world.
func NewScorecard(lives []world.Life) Scorecard {
	var card Scorecard
	matings := make([]float64, len(lives))
	for i, life := range lives {
		matings[i] = float64(life.Matings)
		card.Steps += life.Steps
		card.Deaths[life.Cause]++
	}
	card.Matings, card.Days = estimate(matings), float64(card.Steps)/float64(max(1, len(lives))*world.DaySteps)
	return card
}

// Advantage is how many more matings one mind had than a rival, life by life.
// The two lists must come from the same seeds.
func Advantage(lives, rival []world.Life) Estimate {
	gaps := make([]float64, len(lives))
	for i := range lives {
		gaps[i] = float64(lives[i].Matings - rival[i].Matings)
	}
	return estimate(gaps)
}
