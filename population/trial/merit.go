package trial

import (
	"savannah/population"
	"savannah/world"
)

// earlyDeathCost is the share of a usual score that an early death throws away, less
// what world.Luck already allows for. Any value is fair; this one removes the most noise.
const earlyDeathCost = 0.68

// judge values lives by their fitness less their luck, which has the same mean
// as fitness and half its variance.
type judge struct {
	fitness     population.Measure
	meanFitness float64 // the mean fitness of the lives compared
}

func (s *Selection) fitness() population.Measure { return population.FitnessIn(s.Settings.World) }

func (s *Selection) judgeOf(lives []world.Life) judge {
	return judge{s.fitness(), float64(s.fitness().Total(lives)) / float64(len(lives))}
}

func (j judge) merit(lives ...world.Life) (total float64) {
	for _, life := range lives {
		luck := life.Luck.Courtship.Float() + float64(float64(earlyDeathCost*j.meanFitness)*life.Luck.Danger.Float())
		total += float64(j.fitness.Count(life)) - luck
	}
	return total
}
