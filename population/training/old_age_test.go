package training_test

import (
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// observed records what a creature does, and how well it keeps its scarcest store in old age.
type observed struct {
	*creature.Creature
	petted               bool
	actions              []world.Action
	storeTotal, oldSteps int
}

func (o *observed) Act(s *world.Senses) world.Action {
	if o.Stage() >= genome.Old {
		// A store above half is as good as any.
		o.storeTotal += int(min(s.Levels[world.Fat], s.Levels[world.Carbohydrate], s.Levels[world.Protein], 128))
		o.oldSteps++
	}
	felt := *s
	if o.petted {
		felt.Levels[world.Petted] = 255
	}
	action := o.Creature.Act(&felt)
	o.actions = append(o.actions, action)
	return action
}

func liveInGarden(t *testing.T, learning, petted bool) (lives []*observed) {
	t.Helper()
	garden, err := world.Named("garden")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(24) {
		o := &observed{Creature: founder(0, seed), petted: petted}
		o.SetLearning(learning)
		if _, err := world.Live(garden, seed, o); err != nil {
			t.Fatal(err)
		}
		lives = append(lives, o)
	}
	return lives
}

func oldAge(lives []*observed) (level float64, steps int) {
	total := 0
	for _, o := range lives {
		total, steps = total+o.storeTotal, steps+o.oldSteps
	}
	return float64(total) / float64(steps), steps
}

func TestLearningChangesALifeWithoutStarvingItsOldAge(t *testing.T) {
	twinLevel, twinSteps := oldAge(liveInGarden(t, false, false))
	for _, petted := range []bool{false, true} {
		// A twin has the same seed and the same pets, so only learning can part the two.
		learners, twins, changed := liveInGarden(t, true, petted), liveInGarden(t, false, petted), 0
		for i := range learners {
			if !slices.Equal(learners[i].actions, twins[i].actions) {
				changed++
			}
		}
		level, steps := oldAge(learners)
		t.Logf("petted %v: %d lives changed; level %.1f over %d steps; twins %.1f over %d", petted, changed, level, steps, twinLevel, twinSteps)
		if changed < len(learners)/2 {
			t.Error("the learners acted as their twins did")
		}
		// The margins are the noise of so few lives.
		if level < 0.97*twinLevel || steps < twinSteps*85/100 {
			t.Error("the learners did worse")
		}
	}
}
