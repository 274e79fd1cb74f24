package wild

import (
	"context"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Contest hatches two sides half and half in a fresh world, where they compete
// for everything but cannot interbreed. It follows that first generation to the
// end of its life, and returns the mean number of offspring that each side's
// members left. The plan gives the seed, the settings and whether they learn.
func Contest(ctx context.Context, sides [2][]*genome.Genome, plan population.Plan, workers int) (offspring [2]float64, err error) {
	settings := &plan.Settings
	settings.Schedule, plan.StartSettings = nil, nil
	plan.Empty, settings.World.Life = false, settings.World.Life.InTheWild()
	pairs := max(settings.Population/4, 1)
	settings.Population, settings.Mutation = 4*pairs, genome.Rates{}
	plan.By, plan.Islands, plan.Founders = population.ByNature, population.Islands{}, nil
	plan.Select = population.Selection{}
	for i := range pairs {
		plan.Founders = append(plan.Founders, sides[0][i%len(sides[0])], sides[1][i%len(sides[1])])
	}
	w, err := newRun(plan, Island{}, workers, len(sides))
	if err != nil {
		return offspring, err
	}
	defer w.Close()
	contestant := func(id population.ID) bool { return id != population.Nobody && int(id) <= settings.Population }
	undecided := func() bool {
		for _, e := range w.nursery {
			if contestant(e.Mother.ID) || contestant(e.Father.ID) {
				return true
			}
		}
		return len(w.living) > 0 && contestant(w.living[0].ID)
	}
	for ctx.Err() == nil && undecided() {
		for range world.DaySteps / 10 {
			w.Step()
		}
	}
	for _, birth := range w.records.Births {
		for _, id := range [...]population.ID{birth.Mother, birth.Father} {
			if contestant(id) {
				offspring[(id-1)/2%2]++
			}
		}
	}
	return [2]float64{offspring[0] / float64(2*pairs), offspring[1] / float64(2*pairs)}, ctx.Err()
}
