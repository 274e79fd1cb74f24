// Package taste is a hand-built table of the colours of food to avoid, which is
// learned from the senses alone.
package taste

import "savannah/world"

const (
	doubtSteps = 100 // for which a colour that did not nourish is left alone, to see whether sickness follows
	starving   = 40  // level of the scarcest store at which an aversion is given up
	retrySteps = 100 // between two that are given up for hunger
	crumb      = 2   // level of a bite too small to judge by
)

// verdict is what is known of one colour.
type verdict uint8

const (
	untried verdict = iota
	wholesome
	doubtful // it did not nourish
	poisonous
)

// Table holds a verdict on each colour. Its zero value knows nothing: neither how
// many colours there are, nor how many of them poison, nor when that changes.
type Table struct {
	verdicts      [world.Colours + 1]verdict
	tasted        [world.Colours + 1]int // the step of the last meal
	step, retried int
	bitten        world.Colour // by the last action
	senses        world.Senses
}

// Act learns from the last step, and lets a mind choose as if the food to avoid were not there.
func (t *Table) Act(mind world.Mind, s *world.Senses) world.Action {
	t.step++
	t.learn(s)
	t.senses = *s
	Hide(&t.senses, func(c world.Colour) bool { return t.verdicts[c] >= doubtful })
	action := mind.Act(&t.senses)
	switch action {
	case world.EatFruit:
		t.bitten = s.ColourHere(world.Fruit)
	case world.EatCereal:
		t.bitten = s.ColourHere(world.Cereal)
	default:
		t.bitten = world.NoColour
	}
	return action
}

func (t *Table) learn(s *world.Senses) {
	if t.bitten != world.NoColour && s.Levels[world.Ate] > crumb {
		t.judge(t.bitten, s.Levels[world.Nourished] > 0)
	}
	for c, known := range t.verdicts {
		switch {
		case known != doubtful:
		case s.Levels[world.Sickened] > 0:
			t.verdicts[c] = poisonous
		case t.step-t.tasted[c] > doubtSteps:
			t.verdicts[c] = untried
		}
	}
	if min(s.Levels[world.Fat], s.Levels[world.Carbohydrate], s.Levels[world.Protein]) < starving && t.step-t.retried > retrySteps {
		t.forgiveOldest()
	}
}

func (t *Table) judge(c world.Colour, nourished bool) {
	now := doubtful
	if nourished {
		now = wholesome
	} else if t.verdicts[c] == wholesome {
		t.forgiveOldest() // the world has changed, so what it learned first may no longer hold
	}
	t.verdicts[c], t.tasted[c] = now, t.step
}

// forgiveOldest lets the poison that was tasted longest ago be tried again.
func (t *Table) forgiveOldest() {
	oldest := 0
	for c, known := range t.verdicts {
		if known == poisonous && (oldest == 0 || t.tasted[c] < t.tasted[oldest]) {
			oldest = c
		}
	}
	t.verdicts[oldest], t.retried = untried, t.step
}

// Hide takes fruit and cereal of the colours to avoid out of the senses.
func Hide(s *world.Senses, avoid func(world.Colour) bool) {
	s.HideColours(world.Fruit, avoid)
	s.HideColours(world.Cereal, avoid)
}
