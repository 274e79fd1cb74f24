package training_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/population/training"
)

func TestHabitsSayWhatAPupilThenDoes(t *testing.T) {
	for _, c := range []struct{ pet, slap, does, refuses string }{
		{"eat fruit when blue", "eat fruit when red", "eats blue fruit", "will not eat red fruit"},
		{"flee toy when hears:bop", "flee toy when hears:zig", "flees toys when it hears “bop”", "will not flee toys when it hears “zig”"},
		{"approach hand when hears:name", "approach hand when hears:another-name", "comes to the hand when it hears its name", "will not come to the hand"},
		{"look toy when morning", "look toy when evening", "looks at toys when it is morning", "will not look at toys when it is evening"},
		{"look toy", "drink water", "looks at toys", "will not drink water"},
	} {
		pet, slap := lessonOf(t, c.pet), lessonOf(t, c.slap)
		class := training.Class{Make: training.Adults(creature.Founder(), 0), Creatures: 2, Seed: 1}
		err := class.Each(t.Context(), func(_ int, p *training.Pupil, _ *rand.Rand) {
			if habits := p.Creature().Habits(); len(habits) > 0 {
				t.Errorf("before any lesson it %v", habits)
			}
			p.Attend(training.Phase{Drills: []training.Drill{training.Pet.Of(pet), training.Slap.Of(slap)}, Times: 12})
			habits := p.Creature().Habits()
			says := func(text string) bool {
				return slices.ContainsFunc(habits, func(h creature.Habit) bool { return strings.HasPrefix(h.Text, text) })
			}
			petted, slapped := p.Taken(pet, 20, 2), p.Taken(slap, 20, 2)
			if !says(c.does) || !says(c.refuses) || petted < slapped+10 {
				t.Errorf("of 20 it takes %d of %q and %d of %q, and is said to be one that %v", petted, c.pet, slapped, c.slap, habits)
			}
			if err := p.Creature().Lesion("concept"); err != nil || len(p.Creature().Habits()) > 0 {
				t.Errorf("without concepts it %v (%v)", p.Creature().Habits(), err)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
