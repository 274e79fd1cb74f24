package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// freeFlow is Rosenblatt and Payton's hierarchy: every system passes down its
// preferences, and only the actions compete.
type freeFlow struct {
	hierarchy
	motives basic.Strengths
}

// NewFreeFlow makes the extended hierarchy with these weights.
func NewFreeFlow(seed uint64, weights Weights) world.Mind { return newFreeFlow(seed, weights) }

func newFreeFlow(seed uint64, weights Weights) *freeFlow {
	extended := rule{blendFor: weights[blendFor], blendAgainst: weights[blendAgainst], inhibition: 1, penalties: 1}
	return &freeFlow{hierarchy: newHierarchy(weights, extended, seed)}
}

// NewNaiveFreeFlow is the thesis's first version: plain sums, and no penalties.
func NewNaiveFreeFlow(seed uint64) world.Mind {
	return &freeFlow{hierarchy: newHierarchy(defaultWeights, rule{blendFor: 1, blendAgainst: 1, inhibition: 1}, seed)}
}

// predatorMotive is the thesis's constant input to the two predator systems.
const predatorMotive = 3.9

// motivate sets the system nodes. They need no external stimuli, which enter
// lower down, so the systems that only avoid things have a constant input.
func (f *freeFlow) motivate(s basic.Stimuli) {
	need := func(w *forageWeights, deficit float32) float32 {
		return f.weigh(w.deficit, deficit) + f.weigh(w.unwell, basic.Mul(s.Unwell(), deficit))
	}
	night := f.weigh(sleepNight, basic.Excess(s.Of(world.Nightfall), min(f.weights[sleepEvening], 0.99)))
	f.motives = basic.Strengths{
		basic.AvoidGroundPredators: predatorMotive,
		basic.AvoidAirPredators:    predatorMotive,
		basic.AvoidHazards:         1,
		basic.AvoidBystanders:      1,
		basic.AvoidEdges:           1,

		basic.Scan:          f.weigh(scanTime, s.ScanDue()) + f.weigh(scanAlarm, s.Alarm()),
		basic.SleepInDen:    night + f.weigh(sleepFar, basic.Mul(night, s.Of(world.DenDistance))),
		basic.KeepBearings:  f.weigh(lostVariance, s.Of(world.Variance)),
		basic.StayNearCover: f.weigh(coverFar, s.Of(world.CoverDistance)),

		basic.GetWater:  need(&waterWeights, s.Thirst()),
		basic.GetFood:   need(&foodWeights, s.Hunger()),
		basic.KeepCool:  f.weigh(coolHeat, s.Heat()),
		basic.KeepWarm:  f.weigh(warmCold, s.Cold()),
		basic.KeepClean: f.weigh(cleanDirt, s.Dirt()) + f.weigh(cleanUnwell, basic.Mul(s.Unwell(), s.Dirt())),
		basic.Reproduce: f.weights[matingMotive],
	}
}

func (f *freeFlow) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	f.motivate(s)
	for each := range basic.SystemCount {
		if motive := f.motives[each]; motive > 0 {
			f.flow(s, each, motive)
		}
	}
	return f.decide(s)
}

// Activations marks no system as chosen, since none is.
func (f *freeFlow) Activations(into []mechanism.Activation) []mechanism.Activation {
	return f.motives.Activations(into, basic.SystemCount)
}
