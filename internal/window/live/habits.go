package live

import (
	"time"

	"savannah/creature"
	"savannah/internal/window/view"
)

// learned is what a creature has learned, which takes too long to put into words for every frame.
type learned struct {
	read     time.Time
	habits   view.Habits
	concepts []creature.Concept
}

func (l *learned) refresh(c *creature.Creature, paused bool) {
	if paused || time.Since(l.read) > time.Second/2 {
		*l = learned{time.Now(), habitsOf(c), c.Concepts()}
	}
}

// strongestLean is the most that a will can add to an action's score.
const strongestLean = 255

func habitsOf(c *creature.Creature) (habits view.Habits) {
	for _, habit := range c.Habits() {
		habits.List = append(habits.List, view.Reading{Name: habit.Text, Level: min(max(float64(habit.Points)/strongestLean, -1), 1)})
	}
	switch {
	case !c.Brain().HasTracts():
		habits.Note = "This brain has no tracts, which are what habits are read from. Whatever it learns lies in the weights of its dendrites, and Why shows those at work in each choice."
	case len(habits.List) == 0:
		habits.Note = "None yet. Pet it or say “yes” just after it does something, and slap it or say “no” for what it should not do."
	default:
		habits.Note = "The strongest come first. A command or a dire need overrules a habit."
	}
	return habits
}
