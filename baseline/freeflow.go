package baseline

import "savannah/world"

// freeFlow is Rosenblatt and Payton's hierarchy: every system passes down its
// preferences, and only the actions compete.
type freeFlow struct {
	hierarchy
	motives strengths
}

// freeFlows makes the extended hierarchy, with some weights changed.
func freeFlows(changes string) (Maker, error) {
	weights, err := changedWeights(changes)
	if err != nil {
		return nil, err
	}
	extended := rule{blendFor: weights[blendFor], blendAgainst: weights[blendAgainst], inhibition: 1, penalties: 1}
	return func(seed uint64) world.Mind { return &freeFlow{hierarchy: newHierarchy(weights, extended, seed)} }, nil
}

// newNaiveFreeFlow is the thesis's first version: plain sums, and no penalties.
func newNaiveFreeFlow(seed uint64) world.Mind {
	return &freeFlow{hierarchy: newHierarchy(defaultWeights, rule{blendFor: 1, blendAgainst: 1, inhibition: 1}, seed)}
}

// predatorMotive is the thesis's constant input to the two predator systems.
const predatorMotive = 3.9

// motivate sets the system nodes. They need no external stimuli, which enter
// lower down, so the systems that only avoid things have a constant input.
func (f *freeFlow) motivate(s stimuli) {
	need := func(w *forageWeights, deficit float32) float32 {
		return f.weigh(w.deficit, deficit) + f.weigh(w.ailing, mul(s.ailing(), deficit))
	}
	night := f.weigh(sleepNight, excess(s.of(world.Nightfall), min(f.weights[sleepEvening], 0.99)))
	f.motives = strengths{
		avoidGroundPredators: predatorMotive,
		avoidAirPredators:    predatorMotive,
		avoidHazards:         1,
		avoidBystanders:      1,
		avoidEdges:           1,

		scan:          f.weigh(scanTime, s.scanDue()) + f.weigh(scanAlarm, s.alarm()),
		sleepInDen:    night + f.weigh(sleepFar, mul(night, s.of(world.DenDistance))),
		keepBearings:  f.weigh(lostVariance, s.of(world.Variance)),
		stayNearCover: f.weigh(coverFar, s.of(world.CoverDistance)),

		getWater:  need(&waterWeights, s.thirst()),
		getFood:   need(&foodWeights, s.hunger()),
		keepCool:  f.weigh(coolHeat, s.heat()),
		keepWarm:  f.weigh(warmCold, s.cold()),
		keepClean: f.weigh(cleanDirt, s.dirt()) + f.weigh(cleanAiling, mul(s.ailing(), s.dirt())),
		reproduce: f.weights[lust],
	}
}

func (f *freeFlow) Act(senses *world.Senses) world.Action {
	s := stimuli{senses}
	f.motivate(s)
	for each := range systemCount {
		if motive := f.motives[each]; motive > 0 {
			f.flow(s, each, motive)
		}
	}
	return f.decide(s)
}

// Activations marks no system as chosen, since none is.
func (f *freeFlow) Activations(into []Activation) []Activation {
	return f.motives.activations(into, systemCount)
}
