package population

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"savannah/world"
)

// Estimate is the mean of a sample, its standard deviation, and the half-width
// of the mean's 95% interval by Student's t. A sample of one has zero for both.
// It is for reports: its last digits may differ between processors.
type Estimate struct{ Mean, SD, CI95 float64 }

// NewEstimate sums up a sample.
func NewEstimate(sample []float64) Estimate {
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
	Matings  Estimate
	Lifespan Estimate // in days
	Days     float64  // its mean
	Steps    int      // in all the lives together
	Deaths   [world.CauseCount]int
}

// NewScorecard sums up the lives of one mind in one world.
func NewScorecard(lives []world.Life) Scorecard {
	card := Scorecard{Matings: Matings.Over(lives), Lifespan: Lifespan.Over(lives), Steps: Lifespan.Total(lives)}
	for _, life := range lives {
		card.Deaths[life.Cause]++
	}
	card.Days = float64(card.Steps) / float64(max(1, len(lives))*world.DaySteps)
	return card
}

// Fitness is the score that counts in the world where the lives were lived.
func (card Scorecard) Fitness(in world.Settings) Estimate {
	if FitnessIn(in) == Lifespan {
		return card.Lifespan
	}
	return card.Matings
}

// Paired is the mean by which a sample exceeds another of the same size, pair by pair.
func Paired(sample, other []float64) Estimate {
	return NewEstimate(floats.SubTo(make([]float64, len(sample)), sample, other))
}
