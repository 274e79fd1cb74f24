package creature

import (
	"cmp"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// Reason is one thing that counted for a choice or, if its weight is negative, against.
type Reason struct {
	Name   string
	Weight int // in points of the choice's score
}

// Option is one thing that the creature might have done.
type Option struct {
	Name    string // of an action or, in a Creatures 1 brain, a verb
	Score   int
	Reasons []Reason // the weightiest first
}

// Explanation says why the creature did what it last did.
type Explanation struct {
	Winner, RunnerUp Option
}

// Why explains the last action. It is too slow to call for every creature at every step.
func (c *Creature) Why() Explanation {
	if !c.hasFixedLobes() {
		return Explanation{Winner: Option{Name: c.condition.Action.String()}}
	}
	r := reasonFinder{c, names.Of(c.genome), map[genome.Cell]string{}}
	if len(c.expressed.bound.actions) == 0 {
		verbs := c.states[genome.DecisionLobe][:c.meanings.Verbs]
		winner := c.condition.Deed.Verb
		return Explanation{r.verb(winner), r.verb(Verb(bestOther(verbs, int(winner))))}
	}
	runnerUp := world.Action(bestOther(c.condition.Scores[:], int(c.condition.Action)))
	return Explanation{r.action(c.condition.Action), r.action(runnerUp)}
}

func bestOther[T cmp.Ordered](levels []T, chosen int) int {
	best := (chosen + 1) % len(levels)
	for i, level := range levels {
		if i != chosen && level > levels[best] {
			best = i
		}
	}
	return best
}
