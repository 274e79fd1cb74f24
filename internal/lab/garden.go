package lab

import (
	"savannah/genome"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

const (
	gardenSeed     = 1
	gardenFounders = 10
	gardenDays     = 12
	// youngAge is the age before which no death counts as one of age.
	youngAge = world.LifeSteps / 2
)

// garden is what became of some hatchlings of one genome, and of their young, in the safe garden.
type garden struct {
	female *life // the first, for tracing

	deaths    int
	early     [world.CauseCount]int // the deaths that age does not account for
	earlyAges [world.CauseCount]int // and the sum of their ages
	outlived  int                   // died of the world's wear before their genes ended their lives

	mated                    bool
	conceived, laid, hatched int
	young                    int // alive at the end
}

// liveInGarden breeds a genome true until its fate is plain.
func liveInGarden(g *genome.Genome) (*garden, error) {
	home, err := world.Named("garden")
	if err != nil {
		return nil, err
	}
	settings := population.SettingsFor(home)
	settings.Population, settings.Mutation = gardenFounders, genome.Rates{}
	run, err := wild.New(population.Plan{By: population.ByNature, Seed: gardenSeed, Settings: settings, Founders: []*genome.Genome{g}}, 1)
	if err != nil {
		return nil, err
	}
	defer run.Close()
	watched := run.Members()[1]
	seen := &garden{female: newLife(watched.Creature)}
	for step := 0; step < gardenDays*world.DaySteps && !run.Progress().Extinct && !seen.thrived(); step++ {
		for _, event := range run.Step() {
			seen.record(event)
		}
		if !seen.female.died {
			seen.female.observe(watched.Creature)
			seen.female.died = run.Member(watched.ID) == nil
		}
		seen.young = 0
		for _, m := range run.Members() {
			if m.Origin == population.Hatched {
				seen.young++
			}
		}
	}
	for _, m := range run.Members() {
		body, _ := run.World().Body(m.Body)
		seen.mated = seen.mated || body.Matings > 0
	}
	return seen, nil
}

// thrived reports whether the founders have all died of age, and been replaced.
func (seen *garden) thrived() bool {
	return seen.deaths >= gardenFounders && seen.diedEarly() == 0 && seen.outlived == 0 && seen.young >= gardenFounders
}

func (seen *garden) diedEarly() (n int) {
	for _, deaths := range seen.early {
		n += deaths
	}
	return n
}

func (seen *garden) record(event world.Event) {
	switch event.Kind {
	case world.Conceived:
		seen.conceived++
	case world.Laid:
		seen.laid++
	case world.HatchDue:
		seen.hatched++
	case world.Died:
		seen.deaths++
		seen.mated = seen.mated || event.Body.Matings > 0
		switch cause, age := event.Cause, event.Body.Age; {
		case cause == world.ByOldAge:
			seen.outlived++
		case cause != world.ByChemistry || age < youngAge:
			seen.early[cause]++
			seen.earlyAges[cause] += age
		}
	}
}
