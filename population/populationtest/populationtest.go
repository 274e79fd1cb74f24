package populationtest

import (
	"context"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// Plan breeds so many founders of some genomes, or of the built-in one, in the standard world.
func Plan(size int, founders ...*genome.Genome) population.Plan {
	if len(founders) == 0 {
		founders = append(founders, creature.Founder())
	}
	plan := population.Plan{By: population.ByNature, Seed: 1, Settings: population.SettingsFor(world.Standard()), Founders: founders}
	plan.Settings.Population = size
	return plan
}

// Live advances a wild run by some days.
func Live(run population.Run, days int) {
	for range days * world.DaySteps {
		_ = run.Advance(context.Background()) // a wild run cannot fail
	}
}

// Small reports whether a plan can be carried out in a moment.
func Small(plan population.Plan) bool {
	s := plan.Settings
	return s.Population <= 16 && plan.Islands.Count <= 4 && s.World.Shared(s.Population).Side() <= 30
}
