package creature

import (
	"cmp"
	"fmt"

	"savannah/genome"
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
	// Upset says why the winner won, if its score did not decide.
	Upset string
}

// Why explains the last action. It is too slow to call for every creature at every step.
func (c *Creature) Why() Explanation {
	if !c.hasFixedLobes() {
		return Explanation{Winner: Option{Name: c.condition.Action.String()}}
	}
	r := reasonFinder{wiring: newWiring(c), joined: map[genome.Cell]string{}}
	var why Explanation
	if len(c.expressed.bound.actions) == 0 {
		winner := c.condition.Deed.Verb
		runnerUp := Verb(bestOther(c.states[genome.DecisionLobe][:c.meanings.Verbs], int(winner)))
		if why.Winner, why.RunnerUp = r.verb(winner), r.verb(runnerUp); why.Winner.Score < why.RunnerUp.Score {
			why.Upset = c.whyNot(runnerUp)
		}
	} else {
		r.leans = c.leansByCell()
		runnerUp := world.Action(bestOther(c.condition.Scores[:], int(c.condition.Action)))
		why.Winner, why.RunnerUp = r.action(c.condition.Action), r.action(runnerUp)
	}
	if c.condition.Age > 0 && c.condition.NextInvoluntary == c.condition.Age-1+involuntaryGap {
		why.Upset = fmt.Sprintf("Its chemistry overruled its brain, and made it %v.", c.condition.Action)
	}
	return why
}

// whyNot says what kept a Creatures 1 brain from a verb that now outscores the one chosen.
func (c *Creature) whyNot(better Verb) string {
	chosen, outputs := c.condition.Deed.Verb, c.outputs[genome.DecisionLobe]
	switch {
	case int(better) >= c.meanings.ChosenVerbs:
		return "The runner-up is a cell that this kind of brain cannot act on."
	case c.barredVerbs()>>better&1 != 0 && c.condition.Attended == Nothing:
		return fmt.Sprintf("It cannot %v, for it is attending to nothing.", better)
	case c.barredVerbs()>>better&1 != 0:
		return fmt.Sprintf("It cannot %v while the %v has its attention.", better, c.condition.Attended)
	case outputs[chosen] == 0:
		return "No verb that it could do was strong enough to fire, so it idled."
	case c.states[genome.DecisionLobe][chosen] == 0 && objectVerbs>>chosen&1 != 0:
		return fmt.Sprintf("It tried to %v and could not, which wiped that score.", chosen)
	}
	return "Its chemistry changed the scores just after it chose."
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
