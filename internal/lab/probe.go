package lab

import (
	"bytes"
	"slices"

	"savannah/brain"
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// The probes give one of two twins a treatment, and look for a difference.

// live takes a creature through some of the scripted life's steps.
func live(c *creature.Creature, steps int) {
	for range steps {
		senses := scriptedSenses(c.Age())
		c.Act(&senses)
	}
}

// digestsStarch reports whether starch turns into fuel. The twins are emptied
// of fuel at every step, so that full stores cannot hide it.
func digestsStarch(c *creature.Creature) bool {
	fuelFrom := func(starch uint8) (fuel int) {
		twin := c.Clone()
		chemistry := twin.Chemistry()
		for range stepsPerDay {
			levels := &chemistry.Levels
			levels[genome.Starch], levels[genome.Glucose], levels[genome.Glycogen] = starch, 0, 0
			chemistry.Tick()
			fuel += int(levels[genome.Glucose]) + int(levels[genome.Glycogen])
		}
		return fuel
	}
	return fuelFrom(255) > fuelFrom(0)
}

const (
	lessons     = 40
	lessonGap   = 11
	lessonSteps = 4
)

// reinforces reports whether a chemical ever moves a dendrite's weight.
func reinforces(c *creature.Creature, chemical genome.Chemical) bool {
	c = c.Clone()
	for range lessons {
		control, taught := c.Clone(), c.Clone()
		for range lessonSteps {
			control.Chemistry().Levels[chemical], taught.Chemistry().Levels[chemical] = 0, 255
			live(control, 1)
			live(taught, 1)
		}
		if weightsDiffer(control.Brain(), taught.Brain()) {
			return true
		}
		live(c, lessonGap)
	}
	return false
}

// weightsDiffer looks only at dendrites that stand in both brains, for one that
// dies or migrates gets a new weight without having learned anything.
func weightsDiffer(a, b *brain.Brain) bool {
	// A tract's cell has weight only from what it has learned.
	if !slices.EqualFunc(a.Concepts(), b.Concepts(), func(x, y brain.Concept) bool { return x.Weight == y.Weight }) {
		return true
	}
	others := b.State().Classes
	for i, x := range a.State().Classes {
		y := others[i]
		for d := range x.STW {
			if x.STW[d] != y.STW[d] && x.SourceLow[d] == y.SourceLow[d] && x.SourceHigh[d] == y.SourceHigh[d] &&
				(x.Strength[d] == 0) == (y.Strength[d] == 0) {
				return true
			}
		}
	}
	return false
}

// learningReachesDecisions reports whether what is learned ever reaches the decision lobe.
func learningReachesDecisions(c *creature.Creature) bool {
	frozen, free := c.Clone(), c.Clone()
	frozen.SetLearning(false)
	for step := range lessons * lessonGap {
		for _, twin := range [...]*creature.Creature{frozen, free} {
			if step%lessonGap == 0 {
				twin.Chemistry().Levels[[...]genome.Chemical{genome.Reward, genome.Punishment}[step%2]] = 255
			}
			live(twin, 1)
		}
		if frozen.Brain().Lobes() <= genome.DecisionLobe {
			return false
		}
		if !bytes.Equal(frozen.Brain().Lobe(genome.DecisionLobe).State(), free.Brain().Lobe(genome.DecisionLobe).State()) {
			return true
		}
	}
	return false
}

func active(a world.Action) bool { return a != world.Rest && a != world.Sleep }

// actsInSavannah reports whether a creature ever does anything in the savannah, for one
// that only rests in the scripted life may simply be content there.
func actsInSavannah(c *creature.Creature) bool {
	const lives = 3
	for seed := range uint64(lives) {
		w := &activityWatcher{Creature: c.Clone()}
		// The standard world's settings are valid, so a life in it cannot fail.
		if _, _ = world.Live(world.Standard(), seed, w); w.acted {
			return true
		}
	}
	return false
}

type activityWatcher struct {
	*creature.Creature
	acted bool
}

func (w *activityWatcher) Act(s *world.Senses) world.Action {
	action := w.Creature.Act(s)
	w.acted = w.acted || active(action)
	return action
}
