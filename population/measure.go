package population

import "savannah/world"

// Measure is one way to judge a lone life.
type Measure uint8

// The measures. The last three are Ho's indicators of viability.
const (
	Matings  Measure = iota
	Lifespan         // in days
	Comfort          // overall comfort, from 0 to 1
	Variance         // physiological variance; less is better balanced
)

// FitnessIn is what minds are bred and ranked by in a world: their matings or,
// in the valley, where no mates pass, their lifespan.
func FitnessIn(s world.Settings) Measure {
	if s.Valley.Enabled {
		return Lifespan
	}
	return Matings
}

// String is the measure's unit, or its name if it has none.
func (m Measure) String() string { return [...]string{"matings", "days", "comfort", "variance"}[m] }

// Count is the measure as a whole number, for choices that every processor must agree on.
func (m Measure) Count(life world.Life) int {
	return [...]int{life.Matings, life.Steps, int(life.Comfort), int(life.Variance)}[m]
}

// Total adds up the Count of some lives.
func (m Measure) Total(lives []world.Life) (total int) {
	for _, life := range lives {
		total += m.Count(life)
	}
	return total
}

// Each lists the measure of each life, in its unit.
func (m Measure) Each(lives []world.Life) []float64 {
	sample := make([]float64, len(lives))
	for i, life := range lives {
		sample[i] = float64(m.Count(life)) / [...]float64{1, world.DaySteps, world.One, world.One}[m]
	}
	return sample
}

// Over is the measure's mean over some lives.
func (m Measure) Over(lives []world.Life) Estimate { return NewEstimate(m.Each(lives)) }

// Gap is by how much one mind's lives exceed a rival's, life by life. The two
// lists must come from the same seeds.
func (m Measure) Gap(lives, rival []world.Life) Estimate { return Paired(m.Each(lives), m.Each(rival)) }
