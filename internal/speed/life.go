package speed

import (
	"context"

	"savannah/creature"
	"savannah/world"
)

// The parts of a creature-step.
const (
	partWorld = iota
	partBody
	partBrain
	partChemistry
	partCount
)

// Lives are timed in stretches short enough that most escape interruption.
const stretches, stretchSteps = 80, 250

// timedMind is a creature that notes how long each part of its step takes.
type timedMind struct {
	*creature.Creature
	watch *stopwatch
	spent [partCount]float64
}

func (m *timedMind) Act(senses *world.Senses) world.Action {
	m.spent[partWorld] += m.watch.lap()
	m.Perceive(senses)
	m.spent[partBody] += m.watch.lap()
	m.Brain().Tick()
	m.spent[partBrain] += m.watch.lap()
	m.Chemistry().Tick()
	m.spent[partChemistry] += m.watch.lap()
	action := m.Choose(senses)
	m.spent[partBody] += m.watch.lap()
	return action
}

// timeLives returns the nanoseconds that each part takes in the mean step of
// an adult's lone lives.
func timeLives(ctx context.Context, adult *creature.Creature, watch *stopwatch) (mean [partCount]float64, err error) {
	var best [stretches][partCount]float64
	for repeat := range repeats {
		lives := lifeSequence{adult: adult, mind: timedMind{watch: watch}}
		for i := range best {
			if err := ctx.Err(); err != nil {
				return mean, err
			}
			spent, err := lives.run(stretchSteps)
			if err != nil {
				return mean, err
			}
			for part, ns := range spent {
				keepFastest(&best[i][part], ns, repeat)
			}
		}
	}
	for _, spent := range best {
		for part, ns := range spent {
			mean[part] += max(ns, 0) / (stretches * stretchSteps)
		}
	}
	return mean, nil
}

// lifeSequence is one lone life after another, on seeds from zero.
type lifeSequence struct {
	adult *creature.Creature
	mind  timedMind
	world *world.World // nil between lives
	seed  uint64
}

func (s *lifeSequence) run(steps int) (spent [partCount]float64, err error) {
	s.mind.spent = spent
	s.mind.watch.lap()
	for range steps {
		if s.world == nil {
			s.mind.Creature = s.adult.Clone()
			s.mind.Reseed(s.seed)
			if s.world, _, err = world.NewLone(world.Standard(), s.seed, &s.mind); err != nil {
				return spent, err
			}
			s.seed++
			s.mind.watch.lap()
		}
		if _, over := world.Ended(s.world.Step()); over {
			s.world = nil
		}
	}
	return s.mind.spent, nil
}
